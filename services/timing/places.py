"""Names of places and zones that the time zone database and CLDR lack."""

# Comma-separated names for each zone.
OTHER_NAMES = {
    "UTC": "GMT, Zulu, 世界时, 协调世界时, 格林尼治, 格林威治",
    "Asia/Shanghai": (
        "China, Mainland China, Beijing, Peking, Shenzhen, Guangzhou, Hangzhou, Chengdu, Wuhan, Nanjing, Tianjin, "
        "Xi'an, Suzhou, Changsha, Qingdao, Xiamen, Zhengzhou, Shenyang, Dalian, Kunming, Hefei, Ningbo, "
        "中国, 中國, 中国大陆, 大陆, 国内, 北京, 深圳, 广州, 杭州, 成都, 重庆, 武汉, 南京, 天津, 西安, 苏州, 长沙, "
        "青岛, 厦门, 郑州, 沈阳, 大连, 昆明, 合肥, 宁波, 济南, 福州, 哈尔滨, 长春, 石家庄, 太原, 南昌, 南宁, 贵阳, "
        "兰州, 海口, 三亚, 拉萨, 西宁, 银川, 呼和浩特, 无锡, 东莞, 佛山, 珠海, 温州, 常州, 泉州, 烟台, 徐州, 洛阳, "
        "广东, 浙江, 江苏, 山东, 四川, 福建, 河南, 河北, 湖南, 湖北, 安徽, 江西, 陕西, 山西, 辽宁, 吉林, 黑龙江, "
        "云南, 贵州, 广西, 海南, 甘肃, 青海, 宁夏, 内蒙古, 西藏, 新疆, "
        "Guangdong, Zhejiang, Jiangsu, Shandong, Sichuan, Fujian, Henan, Hebei, Hunan, Hubei, Yunnan, Guangxi"
    ),
    "Asia/Hong_Kong": "HK, HKT, 香港",
    "Asia/Macau": "澳门, 澳門",
    "Asia/Taipei": "Kaohsiung, Taichung, 台灣, 臺灣, 臺北, 高雄, 台中, 新竹",
    "Asia/Tokyo": "JST, Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Fukuoka, 東京, 大阪, 京都, 横滨, 名古屋, 札幌, 福冈",
    "Asia/Seoul": "KST, Korea, Busan, 釜山",
    "Asia/Singapore": "SGT",
    "Asia/Kuala_Lumpur": "Malaysia, Penang, 马来西亚, 槟城",
    "Asia/Bangkok": "Chiang Mai, Phuket, 清迈, 普吉岛",
    "Asia/Ho_Chi_Minh": "Hanoi, Da Nang, 河内, 胡志明",
    "Asia/Jakarta": "WIB",
    "Asia/Makassar": "Bali, 巴厘岛",
    "Asia/Kolkata": (
        "Mumbai, Bombay, Delhi, New Delhi, Bangalore, Bengaluru, Chennai, Hyderabad, Pune, Ahmedabad, "
        "Maharashtra, Karnataka, Kerala, Tamil Nadu, Gujarat, Uttar Pradesh, West Bengal, Telangana, Rajasthan, "
        "孟买, 德里, 新德里, 班加罗尔"
    ),
    "Asia/Karachi": "PKT, Islamabad, Lahore, 伊斯兰堡",
    "Asia/Dubai": "UAE, Abu Dhabi, 阿联酋, 阿布扎比",
    "Asia/Qatar": "Doha, 多哈",
    "Asia/Riyadh": "Jeddah, Mecca, 沙特",
    "Asia/Almaty": "Kazakhstan, Astana, 哈萨克斯坦",
    "Asia/Tashkent": "Uzbekistan, 乌兹别克斯坦",
    "Europe/London": (
        "BST, UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, Yorkshire, Cornwall, "
        "Manchester, Edinburgh, Glasgow, Liverpool, "
        "曼彻斯特, 爱丁堡"
    ),
    "CET": "CET, CEST, Central European, 中欧, 欧洲中部",
    "EET": "EET, EEST, Eastern European",
    "Europe/Berlin": (
        "Germany, Bavaria, Munich, München, Hamburg, Frankfurt, Cologne, Köln, Stuttgart, Düsseldorf, "
        "德国, 慕尼黑, 汉堡, 法兰克福, 科隆"
    ),
    "Europe/Paris": "Lyon, Marseille, 里昂, 马赛",
    "Europe/Madrid": "Spain, Catalonia, Andalusia, Barcelona, Seville, 西班牙, 巴塞罗那",
    "Europe/Lisbon": "Portugal, Porto, 葡萄牙",
    "Europe/Rome": "Milan, Naples, Turin, Florence, Venice, 米兰, 威尼斯",
    "Europe/Zurich": "Geneva, Bern, Basel, 日内瓦",
    "Europe/Amsterdam": "Holland, Rotterdam, The Hague, 鹿特丹",
    "Europe/Prague": "Czech Republic",
    "Europe/Warsaw": "Kraków",
    "Europe/Kyiv": "Ukraine, Lviv, Kharkiv, 乌克兰",
    "Europe/Istanbul": "Ankara, 安卡拉",
    "Europe/Moscow": "MSK, МСК, St Petersburg, Saint Petersburg, 圣彼得堡",
    "Africa/Johannesburg": "SAST, Cape Town, Pretoria, Durban, 开普敦",
    "Africa/Lagos": "Abuja",
    "America/New_York": (
        "ET, EST, EDT, Eastern, US Eastern, NYC, Washington DC, Boston, Miami, Atlanta, Philadelphia, Pittsburgh, "
        "Orlando, New Jersey, 美东, 美国东部, 佛罗里达, 新泽西, 麻省, 宾州, 华盛顿, 波士顿, 迈阿密, 亚特兰大, 费城"
    ),
    "America/Chicago": (
        "CT, CDT, Central, US Central, Houston, Dallas, Austin, Minneapolis, Nashville, New Orleans, St Louis, "
        "美中, 美国中部, 得州, 得克萨斯, 德克萨斯, 伊利诺伊, 休斯顿, 休斯敦, 达拉斯, 奥斯汀"
    ),
    "America/Denver": "MT, MST, MDT, US Mountain, Mountain Time, Salt Lake City, Colorado, 盐湖城",
    "America/Los_Angeles": (
        "PT, PST, PDT, Pacific, US Pacific, LA, SF, San Francisco, Seattle, San Diego, Las Vegas, California, "
        "Silicon Valley, Bay Area, 美西, 美国西部, 太平洋, 旧金山, 三藩市, 西雅图, 拉斯维加斯, 加州, 硅谷, 湾区"
    ),
    "America/Anchorage": "AKST, AKDT",
    "Pacific/Honolulu": "HST, 夏威夷, 檀香山",
    "America/Toronto": "Ottawa, Quebec, Ontario, 安大略, 魁北克, 渥太华, 蒙特利尔",
    "America/Edmonton": "Calgary, Alberta, 卡尔加里",
    "America/Vancouver": "British Columbia",
    "America/Winnipeg": "Manitoba",
    "America/Regina": "Saskatchewan",
    "America/Halifax": "Nova Scotia, New Brunswick, Prince Edward Island",
    "Australia/Brisbane": "QLD, 昆士兰",
    "America/Sao_Paulo": "BRT, Rio de Janeiro, Rio, Brasília, 里约, 里约热内卢, 巴西利亚",
    "America/Argentina/Buenos_Aires": "Argentina, 阿根廷",
    "America/Santiago": "Chile, 智利",
    "America/Guayaquil": "Ecuador, Quito, 厄瓜多尔",
    "Australia/Sydney": "AEST, AEDT, New South Wales, 新南威尔士, 堪培拉",
    "Australia/Adelaide": "ACST, ACDT, South Australia",
    "Australia/Perth": "AWST, Western Australia",
    "Australia/Darwin": "Northern Territory",
    "Pacific/Auckland": "NZST, NZDT, New Zealand, Wellington, Christchurch, 新西兰, 惠灵顿",
}

# The names of countries and zones in these languages are understood from everyone. Names in another language are
# understood only from its speakers, so that its data is loaded only when needed.
NAMED_FOR_EVERYONE_IN = ("en", "zh")

# The last parts of zone names that people mean as something else: "at Christmas time", "wake time".
ORDINARY_WORDS = (
    "Wake, Christmas, Easter, Reunion, Midway, Troll, Center, Resolute, Oral, General, Continental, North, South, "
    "East, West, Mountain, Atlantic, Universal, Acre, Act, Wet, Met, Factory, Localtime, Posixrules, Victoria, "
    "Georgia, Davis, Casey, Palmer, Stanley, Petersburg, Granada, Того, Туле"
)

# Towns that are more often meant as a word or a person's name. They count only where a place is expected.
TOWNS_THAT_ARE_WORDS = """
acre adam airport alice allen alliance along alot anna anthem asia bake barry bath batman bear bell bend best boom
brad brick bury butterfly clay commonwealth crystal date david deal delta dome eagle enterprise fate federal fleet
forest fountain gary george goes golden green holiday home honda hook hope horn humble hurricane imperial independence
kyle lend lens liberal liberty linda male manage manga march marks martin mary mentor metro mine mission mobile moss
most much nancy nice normal officer opportunity oral orange pace paradise peer police reading republic reservoir
retreat rich roses rugby saga sake sale salt same sandy savage semi split spring springs summit sunset superior
surprise tank temple terrace time tire tours toyota union university walker wedding young
auch bank ende leer okay klar name senden waren casa centro cita como cómo este esté feira hola lista nada papá para
quarto sair solo tarde августа года метро могу утро
三条 三次 三角 下山 丛林 中心 先锋 光明 光辉 公平 劫持 北上 北方 友好 可可 合作 启动 园林 国立 复兴 多久
天王 太平 奋斗 安宁 富裕 山下 平原 庄园 开通 打通 新兴 新城 新生 日出 来宾 民主 河边 海滨 温泉
王子 百合 联合 胜利 花园 莲花 长征 青年 高山 高峰 高楼
"""

# Province codes that may follow a town's name, as in "London, ON".
PROVINCE_CODES = {
    "ON": "Ontario",
    "QC": "Quebec",
    "BC": "British Columbia",
    "AB": "Alberta",
    "MB": "Manitoba",
    "NS": "Nova Scotia",
    "VIC": "Melbourne",
}

# Names that several zones share. Each is refused with its list of choices.
AMBIGUOUS = {
    "CST": "America/Chicago, Asia/Shanghai",
    "IST": "Asia/Kolkata, Europe/Dublin, Asia/Jerusalem",
    "Georgia": "Asia/Tbilisi, America/New_York",
    "Washington": "America/Los_Angeles, America/New_York",
    "US, USA, United States, America, США, EEUU, EUA, 美国": "America/New_York, America/Chicago, America/Los_Angeles",
    "Canada, 加拿大": "America/Toronto, America/Edmonton, America/Vancouver",
    "Australia, 澳大利亚, 澳洲": "Australia/Sydney, Australia/Brisbane, Australia/Perth",
    "Russia, 俄罗斯": "Europe/Moscow, Asia/Yekaterinburg, Asia/Vladivostok",
    "Brazil, 巴西": "America/Sao_Paulo, America/Manaus",
    "Mexico, 墨西哥": "America/Mexico_City, America/Tijuana, America/Cancun",
    "Indonesia, 印度尼西亚, 印尼": "Asia/Jakarta, Asia/Makassar, Asia/Jayapura",
}

# The database has fixed zones for whole hours only. Keys are minutes east of UTC.
FRACTIONAL_OFFSETS = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",  # in summer
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    630: "Australia/Adelaide",  # in summer
    765: "Pacific/Chatham",
}

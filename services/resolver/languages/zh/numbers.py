"""Numbers in Chinese characters."""

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2, "俩": 2, "仨": 3}
_PLACES = {"十": 10, "百": 100, "千": 1000}
CHINESE_DIGIT = "[零〇一二两三四五六七八九十廿卅百]"
CHINESE_NUMBER = rf"(?:\d{{1,6}}|{CHINESE_DIGIT}{{1,6}})"
# Up to two digits, and well formed, so that 周三十点 divides into 周三 and 十点.
CHINESE_SMALL = r"(?:\d\d?|(?:[二三四五]?十|[廿卅零〇])[一二三四五六七八九]?|[一二两三四五六七八九])"


def chinese_number(text: str) -> int:
    """With places (二十五) or digit by digit (二〇二七)."""
    if text.isascii():
        return int(text)
    total = digits = 0
    for character in text.replace("廿", "二十").replace("卅", "三十"):
        if character in _PLACES:
            total, digits = total + (digits or 1) * _PLACES[character], 0
        else:
            digits = digits * 10 + _DIGITS[character]
    # 一百二 is short for 一百二十.
    return total + digits * (_PLACES.get(text[-2:-1], 10) // 10)

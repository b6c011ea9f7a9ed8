menu-app = Всё на одной странице

## Getting in

page-invitation = Твои напоминания, календарь и списки на одной странице.
page-open = Открыть
page-open-in-browser = Ссылка для браузера
page-menu-button = Напоминания
page-link = Эта ссылка откроет твою страницу. Она одноразовая и действует { $minutes } мин. Никому её не передавай.
page-sent-privately = Я отправил её тебе лично. Если ничего не пришло, открой @{ $bot }, нажми «Старт» и отправь там /app.
page-not-anonymously = Страница личная, поэтому отправь /app от своего имени.
page-no-address = Странице нужен адрес. Тот, кто запускает бота, может задать PUBLIC_URL или FEED_URL, а также PORT.
page-signed-out = Вход не выполнен. Отправь боту /app, чтобы снова открыть страницу. Каждая ссылка работает один раз.
page-not-a-member = Не удалось убедиться, что ты состоишь в этой группе.
page-not-found = Здесь ничего нет
page-other-site = Запрос пришёл с другого сайта, поэтому ничего не сделано.
page-too-large = Слишком много текста за один раз.
page-too-fast = Слишком много запросов. Попробуй через минуту.
page-unavailable = Бот не может связаться с базой данных. Попробуй чуть позже.
page-offline = Не отправилось. Всё введённое на месте, попробуй чуть позже.

## Screens. The first five are tabs on a phone: one short word each

page-today = Сегодня
page-calendar = Календарь
page-lists = Списки
page-history = История
page-search = Поиск
page-settings = Настройки
page-screens = Разделы
page-switch-chat = Сменить чат
page-own-chat = Личное
page-group = Группа { $id }
page-close = Закрыть
page-day = День
page-week = Неделя
page-month = Месяц
page-earlier = Раньше
page-later = Позже
# Date patterns for Babel.
page-format-day = EEEE, d MMMM
page-format-year = y

## Rows

page-reminder = Напоминание
page-routine = Регулярное
page-subscribed = Календарь по подписке
page-tick = Отметить «{ $title }»
page-untick = Снять отметку с «{ $title }»
page-ticked = Отмечено
page-pick-time = Другое время…
page-see-all = Весь день
page-paused = На паузе
page-past = Прошло
page-ended = завершено
page-nothing-coming = Впереди ничего нет.
page-first-step = Здесь пока пусто. Напиши выше первое напоминание, например: «позвонить маме завтра в 18:00».
page-nothing-yet = Напоминаний нет. Добавь первое в разделе «Сегодня».
page-no-lists = В списках хранится то, у чего нет даты, например покупки. Создай первый ниже.
page-no-history = Поставь напоминание с повтором, и здесь будет видно, в какие дни оно выполнено, а в какие нет.

## Adding

page-add = Добавить
page-add-sentence = Новое напоминание своими словами
page-add-example = Стоматолог в пятницу в 15:00
page-reading = { $count ->
    [1] Всё верно?
   *[other] Что из этого нужно?
}
page-no-time = Я не нашёл здесь времени. Добавь его или запиши без даты.
page-no-zone = Сначала укажи часовой пояс в настройках, чтобы время было верным.
page-use-form = Заполнить форму
page-new = Новое напоминание
page-new-list = Новый список
page-list-name = Название списка
page-items = Пункты, по одному в строке
page-add-to = Добавить в «{ $name }»

## One reminder

page-mark-done = Отметить
page-put-back = Снять отметку
page-edit = Изменить
page-remove = Удалить
page-cancel-reminder = Отменить напоминание
page-skip = Пропустить этот раз
page-move = Перенести
page-move-to = Перенести на
page-move-one = Перенести только этот раз на
page-next-dates = Ближайшие даты
page-from = С
page-to = до
page-back-on = Возобновить
page-pause-hint = Если оставить оба поля пустыми, пауза начнётся сейчас и продлится, пока ты её не снимешь.

## The form

page-what = О чём напомнить
page-date = Дата
page-time = Время
page-zone = Часовой пояс
page-zone-example = Москва
page-repeat = Повтор
page-never = Без повтора
page-repeat-MINUTELY = По минутам
page-repeat-HOURLY = По часам
page-repeat-DAILY = Ежедневно
page-repeat-WEEKLY = Еженедельно
page-repeat-MONTHLY = Ежемесячно
page-repeat-YEARLY = Ежегодно
page-repeat-dates = По выбранным датам
page-repeat-rule = По своему правилу
# A number is typed between this and a unit, so the units must suit any number.
page-every = Раз в
page-unit = Единица
page-unit-MINUTELY = мин
page-unit-HOURLY = ч
page-unit-DAILY = дн.
page-unit-WEEKLY = нед.
page-unit-MONTHLY = мес.
page-unit-YEARLY = г.
page-daily-from = Только с
page-weekdays = По дням недели
page-month-days = По числам месяца
page-month-end = Последний день
page-nth = Какие по счёту в месяце
page-nth-choice = { $nth ->
    [0] Все
    [1] Первые
    [2] Вторые
    [3] Третьи
    [4] Четвёртые
    [5] Пятые
   *[other] Последние
}
page-more-times = А также в
page-more-dates = Следующие даты
page-rule = Правило
page-rule-hint = В формате RRULE, например FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1.
page-last-day = Последний день
page-count = Сколько раз осталось
page-course = Курс с перерывами или этапами
page-step-days = Дней
page-step-kind = Тип
page-step-on = Напоминать
page-step-off = Перерыв
page-step-label = Текст
page-first-day = Первый день
page-rounds = Циклов
page-course-hint = Например, 21 день приёма и 7 дней перерыва или 3 дня по «40 мг» и 7 дней по «30 мг». Если число циклов не указано, курс повторяется бесконечно.
page-season-from = Каждый год только с
page-more-choices = Дополнительно
page-after-done = Считать от выполнения
page-months = Только в эти месяцы
page-calendar-usual = Обычный
page-calendar-lunar = Китайский лунный
page-calendar-workdays = Рабочие дни в Китае
page-own-dates = Это событие из календаря, со своими датами или уведомлением. Если изменить повтор, они пропадут.
page-warnings = Напомнить
page-other-warning = И ещё заранее, за
page-nagging = Переспрашивать, пока не будет сделано
page-nag-every = Раз в { $length }
page-whom = Кому
page-everyone = Всем в этом чате
page-turns = По очереди
page-their-clock = Для другого человека время указывается по его часам, если не менять часовой пояс.
page-tell = Кому сообщить, если не сделано
page-tell-after = Через сколько минут
page-nobody = Никому
page-show-dates = Показать даты
page-save = Сохранить
page-discard = Назад

## Refusals

page-changed = Напоминание успело измениться, поэтому ничего не сделано. Вот каким оно стало.
page-meanwhile = Теперь оно выглядит так. Сохрани ещё раз, чтобы внести свои изменения поверх.
page-settings-changed = Эти настройки успели изменить в чате. Сохрани ещё раз, чтобы перезаписать их.
page-needs-time = Укажи дату и время.
page-unreadable = «{ $text }» здесь не подходит.
page-quiet-needs-both = У тихих часов должны быть и начало, и конец.

## Looking back

page-streak = { $count } подряд
page-since = С { $day }
page-days-counted = сделано: { $done } · не сделано: { $missed }
page-state-done = сделано
page-state-partly = частично
page-state-missed = не сделано
page-state-dismissed = пропуск
page-state-open = ждёт

## Settings

page-time-there = Там сейчас { $time }. Можно ввести город.
page-hours = Твои часы
page-morning = Утро
page-evening = Вечер
page-quiet-from = Тихие часы с
page-quiet-until = Тихие часы до
page-quiet-hint = В тихие часы я не переспрашиваю и пропускаю повторы чаще чем раз в четыре часа.
page-no-quiet = Без тихих часов
page-language = Язык
page-sign-out = Выйти на всех устройствах

## Why a job is refused

job-bad-id = ID задания — от 1 до 100 символов в одну строку.
job-bad-cron = «{ $text }» — не выражение cron ({ $cause }). Например, 08:00 по понедельникам — это «0 8 * * 1».
job-no-zone = Этому расписанию нужен часовой пояс. Укажи его в задании или задай DEFAULT_TIMEZONE.
job-no-target = Не указано, куда отправлять результат. Укажи notify (im, ha, log или silent) или задай defaults.notify в Профиле.
job-no-chat = Для im нужен ID чата: sceneId в файле или событии, --chat в командной строке.
job-bad-chat = «{ $text }» — не ID чата. Чтобы узнать его, отправь в том чате /id.
job-bad-topic = В topicId должен быть номер темы.
job-bad-service = Для ha нужна служба уведомлений, например notify.mobile_app_phone.
job-no-home = Для ha нужны HOME_ASSISTANT_URL и HOME_ASSISTANT_TOKEN.
job-foreign-platform = Результат должен уходить в чат { $platform }, а duebot работает только с Telegram.
job-bad-interval = Интервал должен быть от одной секунды до десяти лет.
job-one-trigger = Укажи что-то одно: cron, every_seconds или at.
job-no-handler = Ни в одном установленном пакете нет обработчика { $name }. Установлены: { $known }.
job-no-agent = В bindings Профиля нет агента «{ $name }». Есть такие: { $known }.
job-id-taken = ID «{ $id }» занят другим заданием. Выбери другой или сначала удали то задание.
job-unknown = Задания с ID «{ $id }» нет.
job-is-routine = Задание { $id } описано в Профиле и вернётся при следующем запуске. Убери его оттуда или поставь на паузу.
job-time-passed = Время задания { $id } прошло. Его можно запустить вручную.
job-ran-already = Это разовое задание, и оно уже выполнено.
job-backlog = Очередь запусков этого задания заполнена: { $most }.

## Why an event is refused

event-source-not-allowed = Источника «{ $source }» нет в EVENTS_ALLOWED_SOURCES.
event-too-many = Источник превысил лимит: { $most } в минуту.
event-job-paused = Задание «{ $id }» на паузе.
event-nothing-to-run = У события нет ни action, ни jobId, и ни одно задание не ждёт событий с таким источником и типом.

## How a run ended

job-owner-gone = Его автор больше не владелец бота.
job-no-answer = Модель вернула пустой ответ.
job-run-dropped = Задание поставлено на паузу или удалено.
job-check-failed = Проверить удалось не всё ({ $tools }): { $error }
job-handler-stuck = Обработчик { $name } ещё занят прошлым вызовом.
job-handler-no-text = Обработчик { $name } должен вернуть текст, а не { $kind }.
job-skipped = ⏭ Я пропустил «{ $title }». Запуск был назначен на { $due }, а спустя { $late } выполнять уже поздно.
job-failed =
    ⚠️ Задание «{ $title }» не выполнено: { $error }
    Его состояние — в /jobs.
job-failed-event = ⚠️ Задание «{ $title }», запущенное событием, не выполнено: { $error }
job-tool-failed = ⚠️ Один шаг не удался ({ $tools }): { $error }

## Cards and /jobs

menu-jobs = Задания по расписанию
job-added = 🗓 Задание запланировано
job-once = Один раз, { $time }
job-every = Раз в { $length }
job-on-cron = { $schedule } ({ $zone })
job-on-event = По событию { $event }
job-from-event = Один раз, по событию { $event }
job-elsewhere = Задание не из этого чата
job-state-next = Следующий запуск: { $time }
job-state-next-in-zone = Следующий запуск: { $time } ({ $zone })
job-state-paused = ⏸ На паузе
job-state-parked = ⏸ Ждёт, пока бота вернут в чат
job-state-held = приостановлено: у его автора больше нет доступа
job-state-asking = 🔐 Ждёт разрешения владельца
job-not-run-late = Пропущено: запускать было уже поздно.
job-not-run-blocked = Пропущено: бот не может писать в чат задания.
job-not-run-denied = Пропущено: владелец отклонил запуск.
job-not-run-expired = Пропущено: разрешение не получено вовремя.
job-last-ok = ✓ Выполнено: { $time }
job-last-error = ⚠️ Была ошибка: { $time }
job-last-dead = ✗ Не выполнено: { $time }
job-to-ha = Результаты уходят в Home Assistant
job-to-log = Результаты пишутся в журнал
job-to-silent = Результаты не отправляются
job-did-pause = Задание { $id } на паузе.
job-did-resume = Задание { $id } включено.
job-did-run = Задание { $id } в очереди на запуск.
job-did-remove = Задание { $id } удалено.
jobs-title = 🗓 Задания
jobs-empty = Заданий пока нет. Попроси, например: «по будням в 8 присылай сводку на день».
jobs-footer = Удалить задание: /jobs remove ID
jobs-usage = /jobs покажет список, а /jobs с ID задания — его последние запуски. Чтобы изменить задание, добавь pause, resume, run или remove и его ID, например: /jobs pause brief.
jobs-button-run = Запустить { $n }
jobs-button-pause = Пауза { $n }
jobs-button-resume = Включить { $n }
jobs-button-history = История { $n }
jobs-last-runs = Последние запуски
jobs-empty-no-model = Заданий пока нет. Чтобы следить за страницей, выполни там, где я установлен: duebot cron add --watch URL --every 3600 --chat CHAT_ID
job-edited = 🗓 Задание изменено
job-watches = Следит за { $url }
job-agent = Агент: { $name }
job-last-quiet = ✓ Выполнено: { $time }, новостей нет
job-page-changed = 👀 Страница изменилась:

## Editing, and watches

job-no-prompt = Заданию нужен запрос, страница для наблюдения или обработчик.
job-handler-alone = Обработчик не сочетается ни с агентом, ни с наблюдением за страницей.
job-watch-once = При наблюдении каждая проверка сравнивается с прошлой, поэтому нужно расписание с повтором.
job-edit-routine = Задание { $id } описано в Профиле. Измени его там и перезапусти бота.
job-is-event = { $id } — разовый запуск по событию. Его нельзя изменить или повторить.

## A cron schedule in words. A day of 0, or an nth of 0, is the last.

cron-as-written = Cron { $expression }
cron-days-at = { $days } в { $times }
cron-days-repeating = { $days }, { $times }
cron-within = { $every } с { $first } до { $last }
cron-every-day = каждый день
cron-list = { $others } и { $last }
cron-monthly = { $kind ->
    [dates] { $days } числа месяца
   *[other] { $days } месяца
}
cron-in-months = { $days } в { $months }
cron-date = { $day ->
    [0] в последний день
   *[other] { $day }-го
}
cron-nth = { $nth ->
    [0] в последн{ $weekday ->
        [wed] юю
        [fri] юю
        [sat] юю
        [sun] ее
       *[other] ий
    }
    [1] в перв{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
    [2] во втор{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ой
    }
    [3] в трет{ $weekday ->
        [wed] ью
        [fri] ью
        [sat] ью
        [sun] ье
       *[other] ий
    }
    [4] в четвёрт{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
   *[5] в пят{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
} { $day }

cost-tokens = токенов: { $tokens }
cost-with-money = токенов: { $tokens }, ${ $money }
cost-at-least = токенов: { $tokens }, не меньше ${ $money }

## /cost

menu-cost = Расходы на модель
cost-nothing = За { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
} модель ни разу не использовалась.
cost-total = 💰 За { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
} — { $cost }
cost-cached = { $percent }% токенов взято из кеша провайдера.
cost-budget = Бюджет токенов на сегодня (UTC): потрачено { $spent } из { $most }
cost-by-day = По дням
cost-by-purpose = По назначению
cost-by-job = По заданиям
cost-row = { $name } — { $cost }
cost-earlier = Раньше
cost-other-jobs = Ещё { $count }
cost-purpose-chat = Переписка
cost-purpose-wording = Тексты напоминаний
cost-purpose-digest = Память
cost-purpose-job = Задания по расписанию
cost-purpose-task = Поручения
cost-purpose-voice = Голосовые
cost-purpose-check = duebot doctor
cost-estimate = Суммы в долларах США, это оценка по прайс-листу litellm.
cost-unpriced = Токенов с неизвестной ценой: { $tokens }.

## Photos

photo-unseen = 🖼 Я не умею читать картинки, поэтому напиши дату и время текстом.
photo-not-now = 🖼 Сейчас я не могу читать картинки, поэтому напиши дату и время текстом.
photos-partly-read = 🖼 Удалось прочитать не все картинки: { $read } из { $count }. Пришли остальные ещё раз — как фото, а не файлами.
photo-too-large = 🖼 Картинку больше { $megabytes } МБ я прочитать не могу. Пришли её как фото, а не файлом, или напиши дату и время.

## Examples for the model

example-request = напомни через 25 минут покормить рыбок
example-task = покормить рыбок
example-reply = Хорошо, напомню.
example-vague-request = напомни смазать калитку
example-question = Когда напомнить?

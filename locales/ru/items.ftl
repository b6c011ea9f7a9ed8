menu-todo = Дела без даты, по спискам
menu-find = Искать везде
menu-history = Что сделано и что пропущено

## Items

card-no-date = Без даты. Смотри /todo.
card-on-list = В списке «{ $name }». Смотри /todo.
todo-title = Дела
todo-empty = Дел без даты нет. Попробуй «добавь молоко в список покупок».
todo-empty-list = В списке «{ $name }» пусто.
todo-lists = Списки в этом чате: { $lists }.
list-undated = Без даты: { $count }, смотри /todo.
receipt-note = 📝 Записал { $count } { $count ->
    [one] дело
    [few] дела
   *[other] дел
} без даты, смотри /todo:
receipt-note-on-list = 📝 Добавил { $count } { $count ->
    [one] пункт
    [few] пункта
   *[other] пунктов
} в список «{ $name }»:
receipt-items = { $verb ->
    [cancel] ✖️ Удалил
    [complete] ✅ Отметил
   *[undo] ↩️ Вернул как было
} { $count } { $count ->
    [one] пункт
    [few] пункта
   *[other] пунктов
}:
item-given-a-time = В /todo этого больше нет.
item-has-no-time = У этого дела пока нет даты. Сначала назначь время.
items-there-already = Уже в списке: { $content }
items-full = Не добавлено: дел без даты в чате может быть не больше { $most }. Сначала отметь выполненные в /todo.
list-name-too-long = Название списка — не длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}.
when-bare-words = Когда напомнить «{ $content }»? Могу записать и без даты.
question-which-item = Что именно?
question-keep-lines = Это список дел?
choice-keep-lines = 📝 Записать все ({ $count }) без даты
proposed-add_items = 📝 { $title }
proposed-undate = Убрать дату у «{ $title }»
button-no-date = Без даты
button-give-a-time = Когда?
button-open-list = Показать список

## What is overdue, and Later

list-more-open = Ещё не выполнено: { $count }, на последних страницах.
agenda-more-open = … и ещё { $count } постарше, в /list
receipt-snooze = 💤 Перенёс { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
} на { $day }:
proposed-snooze_all = Перенести всё просроченное на { $when }
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = «{ $content }» к тому времени и так повторится, поэтому не переношу.
snooze-comes-anyway = 💤 Оно и так придёт снова ({ $when }), поэтому второго я не добавил.
overdue-only-repeats = Всё просроченное к тому времени и так повторится. Я ничего не переносил.
nothing-overdue = У тебя здесь нет ничего просроченного.
occurrence-closed = Это напоминание уже закрыто.
overdue-not-yours = Оставил те, что поставил кто-то другой: { $count }.
receipt-dismiss = ✖️ Убрано напоминаний ({ $count }):
toast-moved = Перенесено на завтра: { $count }
toast-dropped = Убрано: { $count }
button-overdue-tomorrow = Просроченное → завтра
button-drop-nth = Убрать { $n }
button-drop = Убрать
button-drop-some = Убрать…
button-drop-all = Убрать всё просроченное
button-later = Позже
button-later-tonight = Вечером
button-later-morning = Завтра утром
button-later-weekend = В выходные
button-later-week = На следующей неделе
later-or-type = Или ответь временем: «в 17:00», «через 3 часа».

## What was sent

card-attached = { $count ->
    [1] 📎 Вложение придёт вместе с напоминанием.
   *[other] 📎 Вложения ({ $count }) придут вместе с напоминанием.
}
thing = { $kind ->
    [photo] Фото
    [voice] Голосовое
    [audio] Аудио
    [contact] Контакт
    [document] Файл
   *[video] Видео
}
things = { $first } и ещё { $more }

## Looking back

find-usage = Напиши, что искать, например: /find счётчики.
find-nothing = По запросу «{ $words }» ничего не нашлось.
find-pending = Впереди
find-undated = Без даты
find-done = Выполнено
history-nothing = История пока пуста. Сделанное и пропущенное хранится здесь год.
history-nothing-like = За последний год отметок о выполнении «{ $words }» нет.
history-never-done = Ещё ни разу не выполнено
history-standing = { $streak ->
    [0] Последний раз: { $last }
    [1] Последний раз: { $last }
    [few] { $streak } раза подряд · последний: { $last }
   *[other] { $streak } раз подряд · последний: { $last }
}
history-key = ● сделано  ◐ частично  ○ не сделано  – пропуск  · ждёт

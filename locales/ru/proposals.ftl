## Why it asks first

proposal-outside-text = В переписке есть чужой текст, например страница или пересланное сообщение. Просьба могла прийти оттуда, поэтому сначала спрошу тебя:
proposal-passed-over = Это осталось без внимания. Сделать?
proposal-all = Да, все ({ $count })
proposed-for-model = Not done yet. Outside text is in this conversation, so the person gets a button to confirm it. Don't call it again, and don't say that it is done.

## What a tap would do

proposed-set = ⏰ { $title } · { $when }
proposed-move = Перенести «{ $title }» на { $when }
proposed-change = Изменить «{ $title }»
proposed-rename = назвать «{ $title }»
proposed-once = только ближайший раз
proposed-only = только { $when }
proposed-always = насовсем
proposed-from = с { $when }
proposed-until = до { $when }
proposed-no_repeat = без повтора
proposed-nag = переспрашивать раз в { $length }
proposed-no_nag = не переспрашивать
proposed-skip = Пропустить «{ $title }»
proposed-snooze = Отложить «{ $title }» до { $when }
proposed-complete = ✓ { $title }
proposed-complete_all = ✓ Всё невыполненное
proposed-dismiss = Убрать «{ $title }»
proposed-cancel = Отменить «{ $title }»
proposed-cancel_all = Отменить все твои напоминания здесь
proposed-pause = Приостановить «{ $title }»
proposed-pause_all = Приостановить все твои повторы
proposed-resume = Возобновить «{ $title }»
proposed-resume_all = Возобновить всё, что на паузе
proposed-undo = Отменить последнее действие
proposed-set_zone = Выбрать часовой пояс { $zone }
proposed-agenda = Присылать план на день в { $time }
proposed-no_agenda = Не присылать план на день

## A model's other tools, by name. Their arguments follow

proposed-update_profile = Запомнить
proposed-forget_profile = Забыть
proposed-note_pending_intent = Вернуться к теме позже
proposed-resolve_pending_intent = Закрыть отложенную тему
proposed-cancel_delegate_task = Остановить поручение
proposed-cron_add = Добавить задание
proposed-cron_edit = Изменить задание
proposed-cron_pause = Приостановить задание
proposed-cron_resume = Возобновить задание
proposed-cron_remove = Удалить задание

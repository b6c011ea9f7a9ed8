menu-profile = Что я о тебе знаю: посмотреть и исправить
menu-forget = Стереть все мои данные о тебе

profile-title = Что я знаю о тебе в этом чате:
profile-title-in-group = { $name }, вот что я узнал о тебе в этой группе:
profile-empty = В этом чате я пока ничего о тебе не знаю.
profile-invitation = Расскажи, что мне стоит помнить, например: «я не ем мясо».
profile-zone = Часовой пояс: { $zone } (изменить: /timezone)
profile-stated = { $name }: { $value } (с твоих слов)
profile-promoted = { $name }: { $value } (подтвердилось не раз)
profile-guessed = { $name }: { $value } (моя догадка)
profile-address = Как к тебе обращаться: { $value }
profile-intent = Вернуться к теме: { $value }
profile-event = { $day }: { $value }
profile-footer = Если что-то не так, просто скажи. /forget сотрёт всё.
profile-footer-no-model = /forget сотрёт всё.
profile-button-confirm = Верно { $n }
profile-button-forget = Забыть { $n }
profile-confirmed = Подтверждено.
profile-forgotten = Забыл.
profile-changed = С тех пор это изменилось. Вот что я знаю сейчас.
profile-zone-forgotten = Я забыл твой часовой пояс. Время уже поставленных напоминаний не изменится.
profile-full = В профиле уже предельное число фактов: { $most }. Сначала удали один.
profile-key-unknown = Под ключом «{ $name }» ничего нет. Известные ключи: { $known }.

forget-question =
    Стереть все мои данные о тебе во всех чатах?

    Это твои напоминания, поручения и задания, история нашей переписки, всё, что я о тебе помню, и часовой пояс. Вернуть их будет нельзя. Напоминания этого чата можно сначала сохранить через /export.
forget-button-erase = Да, стереть всё
forget-button-keep = Нет, оставить
forget-erased = Всё стёрто. Я тебя забыл, и твои напоминания больше не придут. Сообщения в самом Telegram можешь удалить вручную.
forget-kept = Ничего не стёрто.

intent-full = У этого человека уже предельное число отложенных тем: { $most }. Сначала закрой одну.
intent-unknown = В этом чате нет отложенной темы с таким ID.

digest-unknown-speaker = Укажи user_id того, кто это сказал, один из: { $known }.
digest-no-zone = Часовой пояс нельзя угадывать. Его задаёт только сам человек.

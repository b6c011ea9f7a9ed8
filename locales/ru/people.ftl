menu-people = У кого есть доступ: пригласить или удалить

people-private = Это закрытый бот.
people-link-used = Это закрытый бот, а ссылка больше не работает.
people-asked = Я спросил владельца и напишу сюда, если тебя впустят.
people-no-owner = У этого бота пока нет владельца, спросить некого.
people-too-many-asking = Сейчас слишком много заявок. Попробуй завтра или попроси у владельца приглашение.
people-served-already = У тебя уже есть доступ.
people-you-are-in = Доступ открыт! Напиши, о чём и когда напомнить. Примеры — в /help.
people-claimed = Теперь ты мой владелец. Я работаю только для тебя и тех, кого ты впустишь. Пригласить: /people.

people-person = { $name } ({ $id })
people-group = группа «{ $name }» ({ $id })
people-asks = { $who } просит доступ к боту.
people-asks-for-group = { $who } просит доступ к боту для чата: { $group }.
people-let-in = Доступ открыт: { $who }
people-ignored = Заявка отклонена: { $who }
people-removed = Доступ закрыт: { $who }
people-held = У них больше нет доступа. Их напоминания и задания приостановлены, пока их не впустят снова:

people-list = Доступ есть у них:
people-open = Я отвечаю всем, кто пишет (OPEN_TO_EVERYONE). Без этого доступ был бы у них:
people-owner = { $who }, владелец
people-by-settings = { $who }, в ALLOWED_IDS
people-in-private = Отправь мне /people в личном чате.
people-served-by-settings = Этот доступ задан в настройках, и закрыть его можно только там.
people-invitation =
    Отправь эту ссылку тому, кого приглашаешь. Она одноразовая и действует { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }.

    { $link }
people-invite-on-telegram = Чтобы кого-то пригласить, отправь мне /people в Telegram.
people-own-link = Это твоё собственное приглашение. Отправь его тому, кого приглашаешь.

people-button-ask = Запросить доступ
people-button-let-in = Впустить
people-button-ignore = Отклонить
people-button-invite = Пригласить
people-button-remove = Удалить
people-button-undo = Вернуть
people-button-more = Ещё ›

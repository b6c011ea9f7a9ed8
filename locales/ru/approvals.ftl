approval-needed = 🔐 Нужно разрешение
approval-terms =
    Ничего не произойдёт, если владелец не разрешит это в течение { $minutes ->
        [1] минуты
        [one] { $minutes } минуты
       *[other] { $minutes } минут
    }.
approval-button-approve = Разрешить
approval-button-deny = Отклонить

approval-approved = ✅ Разрешено ({ $name })
approval-denied = 🚫 Отклонено ({ $name }), поэтому не выполнено
approval-expired = ⌛ Не выполнено: разрешение не получено вовремя
approval-withdrawn = 🚫 Не выполнено: запрос отменён
approval-an-owner = владелец

approval-toast-approved = Разрешено.
approval-toast-denied = Отклонено.
approval-toast-expired = Поздно: срок запроса истёк.
approval-toast-withdrawn = Этот запрос отменён.
approval-toast-closed = Этот запрос уже закрыт.
approval-owners-only = Разрешить или отклонить это может только владелец бота.
approval-no-owner = Нужно разрешение владельца, но владельца у бота нет. Задай OWNER_IDS.

approval-already-answered = Такой запрос уже был, и он закрыт ({ $outcome }). Больше я ничего не запрашивал и не делал.
approval-asked-by-person = Запрашивает { $name }.
approval-asked-by-job = Запрашивает не человек, а фоновое задание или событие.
approval-owner-asked = 🔐 Для этого нужно разрешение владельца, я его запросил. Пока ничего не сделано.
approval-after-outside-text = ⚠️ Запрос появился после чтения стороннего текста и мог быть продиктован им.

## After an approval

approved-call-not-run =
    ⚠️ { $call }
    Не выполнено. { $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = После разрешения я был не в сети, а теперь уже поздно. Если ещё нужно, попроси снова.
approved-call-interrupted = Меня прервали, поэтому результат неизвестен. Повторять не буду: проверь, выполнилось ли.

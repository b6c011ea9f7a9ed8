mcp-down = Сервер { $server } недоступен.
mcp-slow = Сервер { $server } не ответил за { $seconds } с.
mcp-broke-off = Соединение с сервером { $server } оборвалось.
mcp-faulted = Сервер { $server } или шлюз перед ним не смог ответить.
mcp-too-long = Аргументы должны поместиться на карточке разрешения (символов — не больше { $most }). Отправляй частями.
mcp-no-longer-listed = Этого инструмента больше нет в Профиле.

## After an approval

mcp-report-done =
    ✅ { $tool }, выполнено:
    { $text }
mcp-report-failed =
    ⚠️ { $tool }, ошибка:
    { $text }
mcp-outcome-unknown = Сервер { $server } не ответил, поэтому результат неизвестен. Повторять не буду: проверь, выполнилось ли.

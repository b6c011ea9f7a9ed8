home-action-line = { $alias }: { $action }
home-action =
    { $action ->
        [turn_on] включить
        [turn_off] выключить
        [toggle] переключить
        [lock] запереть
        [unlock] отпереть
        [open] открыть
        [open_cover] открыть
        [close_cover] закрыть
        [stop_cover] остановить
        [set_cover_position] сдвинуть
        [set_temperature] задать температуру
        [alarm_disarm] снять с охраны
        [alarm_arm_home] поставить на охрану (дома)
        [alarm_arm_away] поставить на охрану (не дома)
        [alarm_arm_night] поставить на охрану (ночь)
        [alarm_arm_vacation] поставить на охрану (отпуск)
       *[other] { $plain }
    }
home-state =
    { $state ->
        [on] включено
        [off] выключено
        [locked] заперто
        [unlocked] не заперто
        [locking] запирается
        [unlocking] отпирается
        [open] открыто
        [closed] закрыто
        [opening] открывается
        [closing] закрывается
        [disarmed] снято с охраны
        [armed_home] под охраной (дома)
        [armed_away] под охраной (не дома)
        [armed_night] под охраной (ночь)
        [armed_vacation] под охраной (отпуск)
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    Сейчас: { $state }.
home-report-accepted =
    🏠 { $line }
    Home Assistant принял команду.
home-alias-changed = В Профиле это имя больше не относится к тому же устройству.
home-outcome-unknown = { $cause } Результат неизвестен, повторять команду я не буду: проверь устройство.
home-not-read-back = Home Assistant принял команду, но узнать состояние не удалось. { $cause }
home-state-unchanged = Home Assistant принял команду, но состояние «{ $alias }» пока прежнее: { $state }.

home-no-devices = В Профиле нет устройств.
home-unknown-alias = Устройства с таким именем нет. Есть такие: { $known }.
home-entity-missing = Home Assistant не знает устройства, которое в Профиле названо «{ $alias }».
home-entity-unavailable = Устройство «{ $alias }» недоступно в Home Assistant.
home-read-only = Устройство «{ $alias }» доступно только для чтения.
home-no-such-action = У устройства «{ $alias }» нет такого действия. Есть такие: { $actions }.
home-takes-no-data = { $action } не принимает данных.
home-wrong-fields = В данных для { $action } допустимы только поля: { $fields }.
home-wrong-value = В поле { $field } должно быть число, несколько чисел, true, false или одна строка (символов — не больше { $most }).

home-unreachable = Не могу связаться с Home Assistant.
home-bad-certificate = Не удаётся установить защищённое соединение с Home Assistant. Проверь его сертификат.
home-timed-out = Home Assistant не ответил вовремя.
home-connection-lost = Соединение с Home Assistant оборвалось.
home-gateway-failed = Home Assistant не ответил (HTTP { $status }).
home-faulted = Home Assistant сообщил об ошибке, причина — в его журнале.
home-token-rejected = Home Assistant не принял токен. Проверь HOME_ASSISTANT_TOKEN.
home-request-rejected = Home Assistant отклонил запрос: такой службы нет либо значение пропущено или неверно.
home-not-its-api = По адресу HOME_ASSISTANT_URL отвечает не API Home Assistant.
home-not-a-notify-service = Каналу ha нужна служба уведомлений, например notify.mobile_app_phone.

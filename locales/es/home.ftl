home-action-line = { $alias }: { $action }
home-action =
    { $action ->
        [turn_on] encender
        [turn_off] apagar
        [toggle] alternar
        [lock] cerrar con llave
        [unlock] abrir la cerradura
        [open] abrir
        [open_cover] abrir
        [close_cover] cerrar
        [stop_cover] detener
        [set_cover_position] mover
        [set_temperature] ajustar la temperatura
        [alarm_disarm] desactivar
        [alarm_arm_home] activar (en casa)
        [alarm_arm_away] activar (fuera)
        [alarm_arm_night] activar (noche)
        [alarm_arm_vacation] activar (vacaciones)
       *[other] { $plain }
    }
home-state =
    { $state ->
        [on] encendido
        [off] apagado
        [locked] cerrado con llave
        [unlocked] sin llave
        [locking] echando la llave
        [unlocking] quitando la llave
        [jammed] atascado
        [open] abierto
        [closed] cerrado
        [opening] abriéndose
        [closing] cerrándose
        [disarmed] desactivado
        [arming] activándose
        [triggered] disparado
        [unavailable] no disponible
        [unknown] desconocido
        [armed_home] activado (en casa)
        [armed_away] activado (fuera)
        [armed_night] activado (noche)
        [armed_vacation] activado (vacaciones)
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    Estado actual: { $state }.
home-report-accepted =
    🏠 { $line }
    Home Assistant lo aceptó.
home-alias-changed = En el Profile, ese alias ya no corresponde al mismo dispositivo.
home-outcome-unknown = { $cause } No sé el resultado y no repetiré la orden: revisa el dispositivo.
home-not-read-back = Home Assistant aceptó la orden, pero no pude leer el estado. { $cause }
home-state-unchanged = Home Assistant aceptó la orden, pero el estado de «{ $alias }» sigue siendo: { $state }.

home-no-devices = El Profile no tiene dispositivos.
home-unknown-alias = Ningún dispositivo tiene ese alias. Los alias son: { $known }.
home-entity-missing = Home Assistant no conoce el dispositivo que el Profile llama «{ $alias }».
home-entity-unavailable = «{ $alias }» no está disponible en Home Assistant.
home-read-only = «{ $alias }» es solo de lectura.
home-no-such-action = «{ $alias }» no tiene esa acción. Sus acciones son: { $actions }.
home-takes-no-data = { $action } no admite datos.
home-wrong-fields = Los datos de { $action } solo pueden incluir: { $fields }.
home-wrong-value = { $field } debe ser un número, unos pocos números, true, false o una línea de hasta { $most } caracteres.

home-unreachable = No logro conectar con Home Assistant.
home-bad-certificate = No logro una conexión segura con Home Assistant. Revisa su certificado.
home-timed-out = Home Assistant no respondió a tiempo.
home-connection-lost = Se perdió la conexión con Home Assistant.
home-gateway-failed = Home Assistant no respondió (HTTP { $status }).
home-faulted = Home Assistant dio un error; la causa está en su registro.
home-token-rejected = Home Assistant rechazó el token. Revisa HOME_ASSISTANT_TOKEN.
home-request-rejected = Home Assistant rechazó la solicitud: no tiene ese servicio, o un valor falta o es incorrecto.
home-not-its-api = Lo que responde en HOME_ASSISTANT_URL no es la API de Home Assistant.
home-not-a-notify-service = El canal ha necesita un servicio notify, como notify.mobile_app_phone.

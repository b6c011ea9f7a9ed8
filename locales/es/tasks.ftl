task-result = 📋 { $task }
task-failed =
    ⚠️ Falló esta tarea: { $task }

    { $cause } Dime si quieres que lo intente de nuevo.
task-tools-failed = ⚠️ Falló un paso ({ $tools }), así que el resultado puede estar incompleto o ser incorrecto.
task-no-result = Terminó sin resultado.
task-broke = El modelo no respondió, o algo falló por mi parte.

task-too-many = Este chat ya tiene { $most } tareas en curso. Espera a que termine una, o cancélala.
task-unknown = En este chat no hay ninguna tarea con ese id. Un recordatorio se cancela con cancel_callback.
task-not-yours = Solo puede cancelar esa tarea quien la pidió o un administrador.
task-over = Esa tarea ya terminó.

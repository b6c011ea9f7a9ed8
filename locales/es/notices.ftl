none-set = ℹ️ No se creó ningún recordatorio. En /list ves lo programado.
none-changed = ℹ️ No se cambió ni se canceló ningún recordatorio. En /list ves lo programado.
no-follow-up = ℹ️ Ahora no se creó ningún recordatorio ni tarea, así que no llegará nada nuevo por sí solo.
only-this-done = ℹ️ Solo se creó o cambió lo que confirman las tarjetas. En /list ves todo lo programado.
none-from-a-job = ℹ️ Esta ejecución no creó ni cambió ningún recordatorio, ni programó un seguimiento.

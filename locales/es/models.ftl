cost-tokens = { $tokens } tokens
cost-with-money = { $tokens } tokens, { $money } US$
cost-at-least = { $tokens } tokens, al menos { $money } US$

menu-cost = Cuánto ha costado el modelo
cost-nothing = El modelo no se ha usado en los últimos { $days } días.
cost-total = 💰 Últimos { $days } días: { $cost }
cost-cached = El { $percent } % de los tokens vino de la caché del proveedor.
cost-budget = Presupuesto de hoy (UTC): { $spent } de { $most } tokens usados
cost-by-day = Por día
cost-by-purpose = Por uso
cost-by-job = Por automatización
cost-row = { $name }: { $cost }
cost-earlier = Antes
cost-other-jobs = { $count } más
cost-purpose-chat = Conversación
cost-purpose-wording = Redacción de recordatorios
cost-purpose-digest = Memoria
cost-purpose-job = Automatizaciones
cost-purpose-task = Tareas delegadas
cost-purpose-voice = Notas de voz
cost-purpose-check = duebot doctor
cost-estimate = Los importes son en dólares estadounidenses, estimados con las tarifas de litellm.
cost-unpriced = No se conoce el precio de { $tokens } de los tokens.

photo-unseen = 🖼 No puedo leer imágenes, así que escríbeme la fecha y la hora que aparecen.
photo-not-now = 🖼 Ahora no puedo leer imágenes, así que escríbeme la fecha y la hora que aparecen.
photos-partly-read = 🖼 Solo pude leer { $read } de las { $count } imágenes. Envía las demás de nuevo, como fotos y no como archivos.
photo-too-large = 🖼 No puedo leer una imagen de más de { $megabytes } MB. Envíala como foto y no como archivo, o escribe la fecha y la hora.

example-request = recuérdame en 25 minutos dar de comer a los peces
example-task = dar de comer a los peces
example-reply = Claro.
example-vague-request = recuérdame engrasar el portón
example-question = ¿Cuándo te lo recuerdo?

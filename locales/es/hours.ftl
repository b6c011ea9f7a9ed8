menu-hours = Tu mañana, tu noche y tus horas de silencio

hours-parts = Tu mañana es a las { $morning }, y tu noche, a las { $evening }.
hours-quiet = Tus horas de silencio: { $hours }. En ellas no insisto, y omito lo que se repite con menos de cuatro horas de intervalo. Lo que pongas a una hora concreta sí suena.
hours-no-quiet = No tienes horas de silencio.
hours-usage =
    Para cambiarlas:
    /hours mañana 7:30
    /hours noche 19:00
    /hours silencio 23:00-7:00
    /hours silencio desactivar
hours-cut = Estos no sonarán ni insistirán a esas horas, salvo que los toques:
hours-still-rings = «{ $content }» sigue sonando, porque todas sus horas caen ahí.
hours-zone-question = ¿En qué zona horaria estás? Dime una ciudad, como Madrid o Bogotá, o comparte tu ubicación.
hours-unreadable = No entiendo «{ $text }» como un horario. Prueba /hours mañana 7:30 o /hours silencio 23:00-7:00.
hours-out-of-range = La mañana debe ser antes de las 14:00, y la noche, después.
quiet-out-of-range = Las horas de silencio necesitan un inicio y un fin distinto, como mucho { $most } horas después.
card-quiet-repeats = 🌙 salvo en tus horas de silencio, { $hours }
card-quiet-after-first = 🌙 tras esta primera vez, no en tus horas de silencio, { $hours }
card-quiet-nags = 🌙 no insisto en tus horas de silencio, { $hours }
card-rings-in-quiet = 🌙 suena también en tus horas de silencio
button-ring-at-night = Que suene igual
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 Silencio { $hours }

voice-too-long = Esa nota de voz es demasiado larga para mí. Acepto hasta { $seconds } segundos y { $megabytes } MB.
voice-silent = No oí ninguna palabra en esa nota de voz. Repítelo o escríbelo, por favor.
voice-failed = Ahora no puedo escuchar notas de voz, así que no programé nada. Escríbelo, o inténtalo más tarde.
voice-over-budget = Se agotó el presupuesto de hoy para notas de voz, así que no programé nada. Puedes escribirlo.

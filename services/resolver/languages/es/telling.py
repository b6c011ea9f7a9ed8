"""Words that show that a message is in Spanish."""

LETTERS = "áéíóúüñºª"  # beyond ASCII
SURE = """
recuérd* recuer* recordatorio* recordar* acuérd* avísame avisarme despiért* despertarme alarma alarmas mañana hoy ayer
noche noches mediodía medianoche lunes martes miércoles jueves viernes sábados enero febrero marzo mayo junio julio
septiembre octubre noviembre diciembre el los las del una y pero también mejor después luego ahora ya hasta gracias
porfa perdón vale listo hecho hice sí hola qué cuál cuándo tengo hay mis quiero puedes olvid* pon ponme elimina borra
quita cambia mueve pasa pospón pospon* aplaza retrasa adelanta omite sáltate deshacer deshaz añade agrega muéstrame
llamar hacer sacar recoger cita reunión pastilla pastillas todavía aún eso cuarto
"""
COMMON = """
a al la lo le de en un con por para que me mi se es está no o cada todos todas día días semana semanas mes meses año
hora horas minuto minutos min media tarde madrugada sábado domingo domingos abril agosto antes dentro esta este próxima
próximo lista favor más menos cancela cancelar salta comprar pagar tomar ir dos tres ok am pm
"""

menu-todo = Pendientes sin fecha, por lista
menu-find = Buscar en todo
menu-history = Lo que hiciste y lo que no

card-no-date = Sin fecha. Está en /todo.
card-on-list = En la lista «{ $name }». Está en /todo.
todo-title = Por hacer
todo-empty = No hay nada pendiente sin fecha. Prueba «añade leche a la lista de compras».
todo-empty-list = La lista «{ $name }» está vacía.
todo-lists = Listas de este chat: { $lists }.
list-undated = Sin fecha: { $count }, en /todo.
receipt-note = 📝 Guardé { $count } cosas sin fecha. Están en /todo:
receipt-note-on-list = 📝 Añadí { $count } cosas a la lista «{ $name }»:
receipt-items = { $verb ->
    [cancel] ✖️ Quité
    [complete] ✅ Marqué como hechas
   *[undo] ↩️ Deshice el cambio en
} { $count } cosas:
item-given-a-time = Ya no está en /todo.
item-has-no-time = Eso aún no tiene fecha. Ponle una hora primero.
items-there-already = Ya estaba en la lista: { $content }
items-full = No lo añadí: un chat guarda hasta { $most } cosas sin fecha. Marca antes algunas en /todo.
list-name-too-long = El nombre de una lista puede tener hasta { $most } caracteres.
when-bare-words = ¿Cuándo te recuerdo «{ $content }»? También puedo guardarlo sin fecha.
question-which-item = ¿Cuál?
question-keep-lines = ¿Es una lista de cosas por hacer?
choice-keep-lines = 📝 Guardar las { $count } sin fecha
proposed-add_items = 📝 { $title }
proposed-undate = Quitar la fecha a «{ $title }»
button-no-date = Sin fecha
button-give-a-time = ¿Cuándo?
button-open-list = Ver la lista

list-more-open = También sin hacer: { $count }, en las últimas páginas.
agenda-more-open = … y { $count } más de antes, en /list
receipt-snooze = 💤 Pasé { $count } recordatorios al { $day }:
proposed-snooze_all = Mover todo lo atrasado → { $when }
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = «{ $content }» se repite antes de eso, así que no lo toqué.
snooze-comes-anyway = 💤 De todos modos vuelve el { $when }, así que no añadí otro aviso.
overdue-only-repeats = Todo lo atrasado se repite antes de eso. No moví nada.
nothing-overdue = Aquí no tienes nada atrasado.
occurrence-closed = Ese ya no está abierto.
overdue-not-yours = Siguen abiertos, porque los puso otra persona: { $count }.
receipt-dismiss = ✖️ Descarté { $count } recordatorios:
toast-moved = Para mañana: { $count }
toast-dropped = Descartados: { $count }
button-overdue-tomorrow = Atrasados → mañana
button-drop-nth = Descartar { $n }
button-drop = Descartar
button-drop-some = Descartar…
button-drop-all = Descartar los atrasados
button-later = Más tarde
button-later-tonight = Esta noche
button-later-morning = Mañana temprano
button-later-weekend = El fin de semana
button-later-week = La próxima semana
later-or-type = O responde con una hora, como «a las 17:00» o «en 3 horas».

card-attached = { $count ->
    [one] 📎 Llegará con lo que enviaste.
   *[other] 📎 Llegará con las { $count } cosas que enviaste.
}
thing = { $kind ->
    [photo] Foto
    [voice] Nota de voz
    [audio] Audio
    [contact] Contacto
    [document] Archivo
   *[video] Video
}
things = { $first } y { $more } más

find-usage = Dime qué buscar, como /find caldera.
find-nothing = No encontré nada con «{ $words }».
find-pending = Próximos
find-undated = Sin fecha
find-done = Hechos
history-nothing = Aún no hay historial. Lo que hagas y lo que no quedará aquí durante un año.
history-nothing-like = No me consta que «{ $words }» se hiciera en el último año.
history-never-done = Aún sin hacer
history-standing = { $streak ->
    [0] Última vez: { $last }
    [one] Última vez: { $last }
   *[other] { $streak } veces seguidas · última: { $last }
}
history-key = ● hecho  ◐ en parte  ○ sin hacer  – saltado  · pendiente

menu-todo = Itens sem data, por lista
menu-find = Pesquisar em tudo
menu-history = O que você fez e o que deixou passar

## Items

card-no-date = Sem data. Veja em /todo.
card-on-list = Na lista “{ $name }”. Veja em /todo.
todo-title = A fazer
todo-empty = Não há nada sem data. Experimente “adiciona leite à lista de compras”.
todo-empty-list = Não há nada na lista “{ $name }”.
todo-lists = Listas daqui: { $lists }.
list-undated = Sem data: { $count }, em /todo.
receipt-note = 📝 Anotei { $count } itens sem data. Veja em /todo:
receipt-note-on-list = 📝 Adicionei { $count } itens à lista “{ $name }”:
receipt-items = { $verb ->
    [cancel] ✖️ { $count } itens removidos:
    [complete] ✅ { $count } itens concluídos:
   *[undo] ↩️ { $count } itens de volta ao que eram:
}
item-given-a-time = Não está mais em /todo.
item-has-no-time = Isso ainda não tem data. Marque um horário primeiro.
items-there-already = Já está na lista: { $content }
items-full = Não adicionei: um chat guarda até { $most } itens sem data. Conclua alguns em /todo primeiro.
list-name-too-long = O nome de uma lista pode ter até { $most } caracteres.
when-bare-words = Quando devo te lembrar de “{ $content }”? Também posso anotar sem data.
question-which-item = Qual deles?
question-keep-lines = Isso é uma lista de coisas a fazer?
choice-keep-lines = 📝 Anotar os { $count } itens sem data
proposed-add_items = 📝 { $title }
proposed-undate = Tirar a data de “{ $title }”
button-no-date = Sem data
button-give-a-time = Quando?
button-open-list = Ver a lista

## What is overdue, and Later

list-more-open = Também em aberto: { $count }, nas últimas páginas.
agenda-more-open = … e mais { $count } de antes, em /list
receipt-snooze = 💤 Adiei { $count } lembretes para { $day }:
proposed-snooze_all = Passar os atrasados para { $when }
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = “{ $content }” se repete até lá, então não mexi.
snooze-comes-anyway = 💤 Ele já volta em { $when }, então não criei um segundo aviso.
overdue-only-repeats = Tudo o que está atrasado se repete até lá. Nada foi adiado.
nothing-overdue = Você não tem nada atrasado aqui.
occurrence-closed = Esse não está mais em aberto.
overdue-not-yours = Continuam em aberto, porque outra pessoa os criou: { $count }.
receipt-dismiss = ✖️ { $count } lembretes descartados:
toast-moved = Passei { $count } para amanhã
toast-dropped = Descartados: { $count }
button-overdue-tomorrow = Atrasados → amanhã
button-drop-nth = Descartar { $n }
button-drop = Descartar
button-drop-some = Descartar…
button-drop-all = Descartar os atrasados
button-later = Mais tarde
button-later-tonight = Hoje à noite
button-later-morning = Amanhã de manhã
button-later-weekend = Fim de semana
button-later-week = Semana que vem
later-or-type = Ou responda com um horário, como “às 17h” ou “em 3 horas”.

## What was sent

card-attached = { $count ->
    [one] 📎 O que você mandou volta junto.
   *[other] 📎 Os { $count } anexos que você mandou voltam junto.
}
thing = { $kind ->
    [photo] Foto
    [voice] Mensagem de voz
    [audio] Áudio
    [contact] Contato
    [document] Arquivo
   *[video] Vídeo
}
things = { $first } e mais { $more }

## Looking back

find-usage = Diga o que procurar, como /find boleto.
find-nothing = Não achei nada com “{ $words }”.
find-pending = Próximos
find-undated = Sem data
find-done = Concluídos
history-nothing = Ainda não há histórico. O que você faz e o que deixa passar aparece aqui por um ano.
history-nothing-like = Não tenho registro de conclusão de “{ $words }” no último ano.
history-never-done = Nenhuma vez ainda
history-standing = { $streak ->
    [one] Última vez: { $last }
   *[other] { $streak } vezes seguidas · última: { $last }
}
history-key = ● concluído  ◐ em parte  ○ perdido  – pulado  · em aberto

menu-app = Ver tudo em uma página

## Getting in

page-invitation = Seus lembretes, calendário e listas, tudo em uma página.
page-open = Abrir
page-open-in-browser = Link para o navegador
page-menu-button = Lembretes
page-link = Este link abre a sua página. Ele funciona uma vez, por até { $minutes } minutos. Não o repasse.
page-sent-privately = Mandei para você no privado. Se não chegou, abra @{ $bot }, toque em Começar e envie /app por lá.
page-not-anonymously = A página é individual, então envie /app em seu próprio nome.
page-no-address = A página precisa de um endereço. Quem cuida deste bot pode definir PUBLIC_URL ou FEED_URL, e PORT.
page-signed-out = Sua sessão não está ativa. Envie /app ao bot para abrir a página de novo. Cada link funciona uma vez só.
page-not-a-member = Não consegui confirmar que você está nesse grupo.
page-not-found = Não há nada aqui
page-other-site = Isso veio de outro site, então nada foi alterado.
page-too-large = É texto demais para enviar de uma vez.
page-too-fast = Foram pedidos demais. Tente de novo em um minuto.
page-unavailable = O bot não consegue acessar o banco de dados. Tente de novo em instantes.
page-offline = Não deu para enviar. O que você digitou continua aqui, então tente de novo em instantes.

## Screens. The first five are tabs on a phone: one short word each

page-today = Hoje
page-calendar = Agenda
page-lists = Listas
page-history = Histórico
page-search = Buscar
page-settings = Configurações
page-screens = Telas
page-switch-chat = Trocar de chat
page-own-chat = Só eu
page-group = Grupo { $id }
page-close = Fechar
page-day = Dia
page-week = Semana
page-month = Mês
page-earlier = Anterior
page-later = Próximo
# Date patterns for Babel.
page-format-day = EEEE, d 'de' MMMM
page-format-year = y

## Rows

page-reminder = Lembrete
page-routine = Rotina
page-subscribed = Calendário seguido
page-tick = Concluir “{ $title }”
page-untick = Reabrir “{ $title }”
page-ticked = Concluído
page-pick-time = Outro horário…
page-see-all = Ver o dia inteiro
page-paused = Pausado
page-past = Encerrado
page-ended = encerrado
page-nothing-coming = Nada previsto.
page-first-step = Ainda não há nada aqui. Digite acima o seu primeiro lembrete, como “ligar para a mãe amanhã às 18h”.
page-nothing-yet = Não há nada pendente. Adicione um lembrete em Hoje.
page-no-lists = Uma lista guarda o que não tem data, como as compras. Comece uma abaixo.
page-no-history = Crie um lembrete que se repete, e cada dia que você cumprir ou perder aparece aqui.

## Adding

page-add = Adicionar
page-add-sentence = Um novo lembrete, com as suas palavras
page-add-example = Dentista sexta às 15h
page-reading = { $count ->
    [one] É isso?
   *[other] Qual você quis dizer?
}
page-no-time = Não achei um horário aí. Acrescente um, ou anote sem data.
page-no-zone = Defina antes o seu fuso horário, em Configurações, para os horários saírem certos.
page-use-form = Preencher um formulário
page-new = Novo lembrete
page-new-list = Nova lista
page-list-name = Nome da lista
page-items = Itens, um por linha
page-add-to = Adicionar a { $name }

## One reminder

page-mark-done = Concluir
page-put-back = Reabrir
page-edit = Editar
page-remove = Remover
page-cancel-reminder = Cancelar lembrete
page-skip = Pular desta vez
page-move = Remarcar
page-move-to = Remarcar para
page-move-one = Remarcar só este para
page-next-dates = Próximas datas
page-from = De
page-to = até
page-back-on = Retomar em
page-pause-hint = Com os dois em branco, a pausa começa agora e dura até você retomar.

## The form

page-what = O quê
page-date = Data
page-time = Horário
page-zone = Fuso horário
page-zone-example = São Paulo
page-repeat = Repetir
page-never = Nunca
page-repeat-MINUTELY = Por minuto
page-repeat-HOURLY = Por hora
page-repeat-DAILY = Diariamente
page-repeat-WEEKLY = Semanalmente
page-repeat-MONTHLY = Mensalmente
page-repeat-YEARLY = Anualmente
page-repeat-dates = Em datas específicas
page-repeat-rule = Por uma regra escrita
# A number is typed between this and a unit, so the units must suit any number.
page-every = A cada
page-unit = Unidade
page-unit-MINUTELY = minuto(s)
page-unit-HOURLY = hora(s)
page-unit-DAILY = dia(s)
page-unit-WEEKLY = semana(s)
page-unit-MONTHLY = mês/meses
page-unit-YEARLY = ano(s)
page-daily-from = Só a partir das
page-weekdays = Nestes dias da semana
page-month-days = Nestes dias do mês
page-month-end = Último dia
page-nth = Qual desses dias da semana
page-nth-choice = { $nth ->
    [0] Todos
    [1] O primeiro
    [2] O segundo
    [3] O terceiro
    [4] O quarto
    [5] O quinto
   *[other] O último
}
page-more-times = Também às
page-more-dates = Depois em
page-rule = Regra
page-rule-hint = Uma RRULE, como FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1.
page-last-day = Termina em
page-count = Vezes restantes
page-course = Dias de uso e de pausa, ou etapas
page-step-days = Dias
page-step-kind = Tipo
page-step-on = Ativo
page-step-off = Pausa
page-step-label = Texto
page-first-day = Primeiro dia
page-rounds = Ciclos
page-course-hint = Por exemplo, 21 dias de uso e 7 de pausa, ou 3 dias de “40 mg” e 7 de “30 mg”. Com os ciclos em branco, repete para sempre.
page-season-from = Todo ano, só a partir de
page-more-choices = Mais opções
page-after-done = Contar a partir da conclusão
page-months = Só nestes meses
page-calendar-usual = Comum
page-calendar-lunar = Lunar chinês
page-calendar-workdays = Dias úteis da China
page-own-dates = Isto veio de um calendário, com datas ou alarme próprios. Ao mudar a repetição, eles se perdem.
page-warnings = Avisar
page-other-warning = E com esta antecedência
page-nagging = Insistir até eu concluir
page-nag-every = A cada { $length }
page-whom = Para quem
page-everyone = Para todo mundo aqui
page-turns = Em rodízio
page-their-clock = Para outra pessoa, vale o horário dela, a menos que você mude o fuso.
page-tell = Se ficar sem fazer, avisar
page-tell-after = Depois de quantos minutos
page-nobody = Ninguém
page-show-dates = Ver as datas
page-save = Salvar
page-discard = Voltar

## Refusals

page-changed = Isso mudou nesse meio-tempo, então nada foi alterado. Veja como está agora.
page-meanwhile = Agora está assim. Salve de novo para aplicar as suas alterações por cima.
page-settings-changed = Isso foi alterado no chat nesse meio-tempo. Salve de novo para substituir.
page-needs-time = Informe uma data e um horário.
page-unreadable = Não consigo usar “{ $text }” aí.
page-quiet-needs-both = O horário de silêncio precisa de início e fim.

## Looking back

page-streak = { $count ->
    [1] 1 vez
   *[other] { $count } vezes seguidas
}
page-since = Desde { $day }
page-days-counted = Concluídos: { $done } · perdidos: { $missed }
page-state-done = concluído
page-state-partly = em parte
page-state-missed = perdido
page-state-dismissed = pulado
page-state-open = em aberto

## Settings

page-time-there = Hora local: { $time }. Você pode digitar uma cidade.
page-hours = Seus horários
page-morning = Manhã
page-evening = Noite
page-quiet-from = Silêncio a partir das
page-quiet-until = Silêncio até as
page-quiet-hint = No horário de silêncio eu não insisto, e pulo repetições com menos de quatro horas de intervalo.
page-no-quiet = Sem horário de silêncio
page-language = Idioma
page-sign-out = Sair de todos os aparelhos

## Asking for a time

when-missing = Quando devo te lembrar?
when-past = Esse horário já passou. Quando devo te lembrar?
when-unclear = Não entendi bem o horário. Quando exatamente? Por exemplo, “amanhã às 8h”.
when-times = Em quais horários? Diga todos, como “8h, 14h e 20h”.
when-forwarded = Quando devo te lembrar disso?
# Labels of buttons. A tap is read as if its label had been typed.
likely-hour = Em 1 hora
likely-evening = Hoje às 19h
likely-morning = Amanhã às 9h
likely-own-evening = Hoje às { $time }
likely-own-morning = Amanhã às { $time }

## Asking which

choice-which = { $verb ->
    [cancel] Qual devo cancelar?
    [skip] Qual devo pular?
    [snooze] Qual devo adiar?
    [complete] Qual você concluiu?
    [pause] Qual devo pausar?
    [resume] Qual devo retomar?
   *[change] Qual devo alterar?
}
choice-unknown = Não tenho nenhum lembrete sobre “{ $name }”, então nada mudou.
choice-none = Não achei nenhum lembrete assim, então nada mudou. Veja todos em /list.
choice-more = E mais { $count }: diga qual você quer, ou veja /list.
choice-scope = { $verb ->
    [cancel] “{ $content }” se repete. Cancelo só desta vez, ou todas?
   *[change] “{ $content }” se repete. Mudo só desta vez, ou todas daqui em diante?
}
choice-only-once = Quer receber “{ $content }” uma vez só, sem repetir?
choice-away = Posso pausar um lembrete enquanto você estiver fora.
choice-done-another = O que está pendente de “{ $content }” é de outro horário. Marco também como feito?
choice-finish-early = Ainda não chegou a hora de “{ $content }”. Marcar como concluído?
choice-guess = { $count ->
    [1] Você quis dizer isto? Nada mudou ainda.
   *[other] Você quis dizer uma destas opções? Nada mudou ainda.
}
choice-rename = Renomear “{ $content }” para “{ $title }”?
choice-for-all = “{ $content }” também é para outras pessoas. Alterar para todas?
choice-one = Só desta vez
choice-all = Todas as vezes
choice-every-reminder = Todos os meus lembretes
choice-yes = Sim
choice-leave = Deixa pra lá

## When nothing changes

words-unused = ⚠️ Não usei “{ $words }”.
name-unreachable = ⚠️ Não consigo escrever para { $name }, então o lembrete vem para você, aqui. Para marcar alguém do grupo, escreva o @usuário da pessoa.
nothing-then = “{ $content }” não tem nada marcado para essa data, então nada mudou.
nothing-to-come = “{ $content }” não está pendente, então nada mudou.
already-done = Não há o que concluir em “{ $content }” agora, então nada mudou.
not-nagging = O lembrete “{ $content }” não fica insistindo, então nada mudou. Para encerrá-lo, diga “cancela”.
people-unread = Não mudei para quem é “{ $content }”. Crie o lembrete de novo com todos os nomes, como @joao e @bia.
people-for-series = Só dá para mudar para quem é “{ $content }” em todas as repetições, então nada mudou.
comes-then = O lembrete “{ $content }” já está marcado para esse horário.
move-to-when = Para quando devo mudar “{ $content }”?
move-past = Esse horário já passou, então nada mudou. Para quando, então?
move-unread = Não entendi o novo horário, então nada mudou. Tente “muda para as 9h”.
series-unread = Não consigo alterar essa repetição desse jeito, então nada mudou. Diga a nova por inteiro, como “muda para toda segunda às 9h”.
pause-unclear = Não entendi por quanto tempo, então nada foi pausado. Tente “pausa tudo até segunda”.
restore-unknown = Não achei nada assim para trazer de volta. /undo desfaz sua última alteração.
zone-unknown-place = Não sei onde fica “{ $name }”. Diga uma cidade maior por perto, ou envie sua localização.

## Answers

status-done = Sim: “{ $content }” consta como concluído ({ $when }).
status-done-by = “{ $content }” consta como concluído ({ $when }). ✓ { $done }
status-waiting = “{ $content }” continua em aberto para { $waiting }. ✓ { $done }
status-not-done = O lembrete “{ $content }” chegou ({ $when }) e ainda não foi concluído.
status-no-record = Não tenho registro de “{ $content }” nessa data.
status-coming = Ainda não: “{ $content }” é para { $when }.
answer-thanks = De nada!
answer-nod = 👍
answer-not-yet = Certo, continua em aberto. Para eu avisar de novo, diga “adia 20 minutos”.
answer-unchanged = Certo, nada mudou.
answer-dropped = Certo, deixa pra lá.
answer-unknown = Não tenho nenhum lembrete sobre “{ $name }”. Veja todos em /list.
answer-help = Eu crio lembretes. Experimente “me lembra de alongar em 20 minutos”, ou veja /help.
answer-language = Envie /language para escolher o idioma.
answer-unsupported = Não consigo fazer isso: um lembrete é uma mensagem comum neste chat. Nada mudou.
answer-condition = Não consigo seguir uma condição ou uma exceção, então nada mudou. Diga só o que fazer, como “pula amanhã”.
answer-remark = Certo. Seus lembretes continuam como estão.
answer-unread = Não entendi, então nada mudou. Experimente “me lembra de alongar em 20 minutos”, ou veja /help.
answer-unread-open = Nada mudou. “{ $content }” continua em aberto: marque como concluído, ou diga quando devo avisar de novo.
answer-unread-pending = Nada mudou. Para remarcar ou cancelar “{ $content }”, é só pedir, ou veja /help.
languages-read = Sem um modelo de linguagem, só entendo estes idiomas: { $names }.
answer-unread-for-now = Não consigo conversar agora, mas os lembretes continuam funcionando. Experimente “me lembra de alongar em 20 minutos”.
answer-too-late = Essa pergunta não está mais valendo, ou era para outra pessoa.
answer-gone = Esse lembrete mudou depois que perguntei, então não mexi nele. Veja todos em /list.

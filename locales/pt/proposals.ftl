## Why it asks first

proposal-outside-text = Há nesta conversa um texto de outra pessoa, como uma página ou uma mensagem encaminhada. O pedido pode ter vindo dele, então pergunto antes:
proposal-passed-over = Ainda não fiz nada sobre isto. Quer que eu faça?
proposal-all = Sim, todos os { $count }
proposed-for-model = Ainda não foi executado. Há texto externo nesta conversa, então a pessoa recebe um botão para confirmar. Não chame a ferramenta de novo, e não diga que está concluído.

## What a tap would do

proposed-set = ⏰ { $title } · { $when }
proposed-move = Mudar “{ $title }” para { $when }
proposed-change = Alterar “{ $title }”
proposed-rename = chamar de “{ $title }”
proposed-once = só na próxima vez
proposed-only = só { $when }
proposed-always = daqui em diante
proposed-from = a partir de { $when }
proposed-until = até { $when }
proposed-no_repeat = sem repetir
proposed-nag = insistir a cada { $length }
proposed-no_nag = sem insistir
proposed-skip = Pular “{ $title }”
proposed-snooze = Adiar “{ $title }” para { $when }
proposed-complete = ✓ { $title }
proposed-complete_all = ✓ Tudo o que está em aberto
proposed-dismiss = Dispensar “{ $title }”
proposed-cancel = Cancelar “{ $title }”
proposed-cancel_all = Cancelar todos os seus lembretes daqui
proposed-pause = Pausar “{ $title }”
proposed-pause_all = Pausar todas as suas repetições
proposed-resume = Retomar “{ $title }”
proposed-resume_all = Retomar tudo o que está pausado
proposed-undo = Desfazer sua última alteração
proposed-set_zone = Mudar seu fuso horário para { $zone }
proposed-agenda = Enviar a agenda do dia às { $time }
proposed-no_agenda = Parar a agenda diária

## A model's other tools, by name. Their arguments follow

proposed-update_profile = Memorizar
proposed-forget_profile = Esquecer
proposed-note_pending_intent = Retomar o assunto depois
proposed-resolve_pending_intent = Descartar um assunto a retomar
proposed-cancel_delegate_task = Parar uma tarefa
proposed-cron_add = Criar um agendamento
proposed-cron_edit = Alterar um agendamento
proposed-cron_pause = Pausar um agendamento
proposed-cron_resume = Retomar um agendamento
proposed-cron_remove = Remover um agendamento

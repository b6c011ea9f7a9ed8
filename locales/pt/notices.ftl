# Put under a model's reply that may claim too much. Each is true whatever the reply says.
none-set = ℹ️ Nenhum lembrete novo foi criado. /list mostra o que está marcado.
none-changed = ℹ️ Nenhum lembrete foi alterado nem cancelado. /list mostra o que está marcado.
no-follow-up = ℹ️ Nenhum lembrete ou tarefa foi criado agora, então nada de novo vai chegar sozinho.
only-this-done = ℹ️ Só foi criado ou alterado o que os cartões confirmam. /list mostra tudo o que está marcado.
none-from-a-job = ℹ️ Esta execução não criou nem alterou nenhum lembrete, e não agendou nada para depois.

cost-tokens = { $tokens } tokens
cost-with-money = { $tokens } tokens, US$ { $money }
cost-at-least = { $tokens } tokens, pelo menos US$ { $money }

## /cost

menu-cost = Quanto o modelo custou
cost-nothing = O modelo não foi usado nos últimos { $days } dias.
cost-total = 💰 Últimos { $days } dias: { $cost }
cost-cached = { $percent }% dos tokens vieram do cache do provedor.
cost-budget = Cota de hoje (UTC): { $spent } de { $most } tokens usados
cost-by-day = Por dia
cost-by-purpose = Por finalidade
cost-by-job = Por agendamento
cost-row = { $name }: { $cost }
cost-earlier = Antes
cost-other-jobs = Mais { $count }
cost-purpose-chat = Conversa
cost-purpose-wording = Redação dos lembretes
cost-purpose-digest = Memória
cost-purpose-job = Agendamentos
cost-purpose-task = Tarefas delegadas
cost-purpose-voice = Mensagens de voz
cost-purpose-check = duebot doctor
cost-estimate = Valores em dólares americanos, estimados pela tabela de preços do litellm.
cost-unpriced = Não há preço conhecido para { $tokens } dos tokens.

## Photos

photo-unseen = 🖼 Não consigo ler imagens, então digite a data e o horário que aparecem nela.
photo-not-now = 🖼 Não consigo ler imagens agora, então digite a data e o horário que aparecem nela.
photos-partly-read = 🖼 Só consegui ler { $read } das { $count } imagens. Mande as outras de novo, como foto e não como arquivo.
photo-too-large = 🖼 Não consigo ler uma imagem com mais de { $megabytes } MB. Mande como foto, não como arquivo, ou digite a data e o horário.

## Examples for the model

example-request = me lembra de dar comida ao peixe em 25 minutos
example-task = dar comida ao peixe
example-reply = Pode deixar.
example-vague-request = me lembra de passar óleo no portão
example-question = Quando devo te lembrar?

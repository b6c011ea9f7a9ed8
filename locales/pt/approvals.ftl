approval-needed = 🔐 Precisa de aprovação
approval-terms =
    Nada acontece se um dono do bot não aprovar em até { $minutes ->
        [one] um minuto
       *[other] { $minutes } minutos
    }.
approval-button-approve = Aprovar
approval-button-deny = Negar

approval-approved = ✅ Aprovado por { $name }
approval-denied = 🚫 Negado por { $name }, então não foi executado
approval-expired = ⌛ Não foi aprovado a tempo, então não foi executado
approval-withdrawn = 🚫 O pedido foi cancelado, então não foi executado
approval-an-owner = um dono do bot

approval-toast-approved = Aprovado.
approval-toast-denied = Negado.
approval-toast-expired = Tarde demais: este pedido expirou.
approval-toast-withdrawn = Este pedido foi cancelado.
approval-toast-closed = Este pedido já foi encerrado.
approval-owners-only = Só o dono do bot pode aprovar ou negar isso.
approval-no-owner = Isso precisa da aprovação de um dono, mas o bot não tem nenhum. Defina OWNER_IDS.

approval-already-answered = Este pedido já foi apresentado e está encerrado ({ $outcome }). Nada mais foi pedido nem executado.
approval-asked-by-person = Pedido por { $name }.
approval-asked-by-job = Pedido por um agendamento ou um evento, não por uma pessoa.
approval-owner-asked = 🔐 Isso precisa da aprovação do dono do bot, e eu já pedi. Nada aconteceu ainda.
approval-after-outside-text = ⚠️ Pedido depois da leitura de um texto externo, que pode ter ditado o pedido.

## After an approval

approved-call-not-run =
    ⚠️ { $call }
    Isso não foi executado. { $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = Fiquei fora do ar depois da aprovação, e agora é tarde demais. Peça de novo se ainda quiser.
approved-call-interrupted = Houve uma interrupção, e não sei o resultado. Não vou tentar de novo: confira se foi executado.

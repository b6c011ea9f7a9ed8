## Why an address couldn't be fetched. None repeats the address, which may be a secret.

web-bad-address = Isso não é um endereço da web. Ele deve começar com http:// ou https://.
web-not-public = Esse endereço não está na internet pública. Quem cuida do bot pode liberar o servidor em WEB_PRIVATE_HOSTS.
web-unreachable = Não foi possível acessar o site.
web-certificate = Não foi possível verificar o certificado do site.
web-slow = O site não terminou de responder em { $seconds } segundos.
web-status = O site respondeu com o erro { $status }.
web-redirects = O site redirecionou mais de { $most } vezes.
web-too-large = O conteúdo desse endereço tem mais de { $megabytes } MB.
web-cut-off = A resposta do site veio cortada ou corrompida.

## Outside text gives no orders

tool-not-asked-for = Nada foi alterado: esse pedido pode ter vindo de uma página ou de uma mensagem encaminhada. Se é isso que você quer, peça em uma mensagem sua.
web-not-given = Só é possível abrir um endereço informado por uma pessoa, pelo agendamento ou por um resultado, exatamente como foi informado. Peça o endereço.
web-not-text = Isso não é texto. Só dá para ler páginas, feeds, JSON e texto simples.
web-wrong-encoding = A página não está em UTF-8 e não informa a codificação certa. Tente outra página, ou copie o texto dela para o chat.
web-no-text = A página não tem texto. Talvez precise de um navegador para rodar os scripts.
web-unreadable = A página é complexa demais para ler.
tool-read-enough = Esta execução já leu tudo o que podia. Responda com o que você tem.

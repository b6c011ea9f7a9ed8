mcp-down = Não foi possível acessar o servidor { $server }.
mcp-slow = O servidor { $server } não respondeu em { $seconds } segundos.
mcp-broke-off = A conexão com o servidor { $server } caiu.
mcp-faulted = O servidor { $server }, ou um intermediário antes dele, falhou ao responder.
mcp-too-long = Os argumentos precisam caber no cartão de aprovação, que comporta { $most } caracteres. Envie menos de cada vez.
mcp-no-longer-listed = O Profile não lista mais essa ferramenta.

## After an approval

mcp-report-done =
    ✅ Resultado de { $tool }:
    { $text }
mcp-report-failed =
    ⚠️ { $tool } falhou:
    { $text }
mcp-outcome-unknown = O servidor { $server } não respondeu, então não sei o resultado. Não vou tentar de novo: confira se foi executado.

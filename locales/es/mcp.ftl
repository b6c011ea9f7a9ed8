mcp-down = No hay conexión con el servidor { $server }.
mcp-slow = El servidor { $server } no respondió en { $seconds } segundos.
mcp-broke-off = Se cortó la conexión con el servidor { $server }.
mcp-faulted = El servidor { $server }, o una pasarela intermedia, no respondió.
mcp-too-long = Los argumentos deben caber en la tarjeta de aprobación, que admite { $most } caracteres. Envía menos cada vez.
mcp-no-longer-listed = Esa herramienta ya no está en el Profile.

mcp-report-done =
    ✅ { $tool } se ejecutó:
    { $text }
mcp-report-failed =
    ⚠️ { $tool } falló:
    { $text }
mcp-outcome-unknown = El servidor { $server } no respondió, así que no sé el resultado. No lo intentaré otra vez: comprueba si se ejecutó.

mcp-down = Der Server { $server } ist nicht erreichbar.
mcp-slow = Der Server { $server } hat nicht innerhalb von { $seconds } Sekunden geantwortet.
mcp-broke-off = Die Verbindung zum Server { $server } ist abgebrochen.
mcp-faulted = Der Server { $server } oder ein vorgeschaltetes Gateway hat nicht geantwortet.
mcp-too-long = Die Argumente müssen auf die Freigabekarte passen, die { $most } Zeichen fasst. Schick weniger auf einmal.
mcp-no-longer-listed = Das Werkzeug steht nicht mehr im Profil.

## After an approval

mcp-report-done =
    ✅ { $tool } wurde ausgeführt:
    { $text }
mcp-report-failed =
    ⚠️ { $tool } ist fehlgeschlagen:
    { $text }
mcp-outcome-unknown = Der Server { $server } hat nicht geantwortet, das Ergebnis ist daher unbekannt. Ich versuche es nicht erneut: Bitte prüfe, ob es ausgeführt wurde.

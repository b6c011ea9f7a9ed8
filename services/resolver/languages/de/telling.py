"""Words that show that a message is in German. Those that Dutch or English has too are only common."""

LETTERS = "äöüßé"  # beyond ASCII
SURE = """
erinner* weck wecke wecker bescheid uhr heute übermorgen uebermorgen gestern früh frueh abend abends mittag* vormittag*
nachmittag* mitternacht montag* dienstag* mittwoch* donnerstag* freitag* samstag* sonnabend* sonntag* werktag* wochen*
woche monat monate monaten monats* jahr jahre jahren stunde stunden sekunden tagen täglich* taeglich* stündlich*
wöchentlich* monatlich* jährlich* jeden jede jedes nächste* naechste* halb halbe halben viertel* januar februar märz
dezember ich mich dich uns mein meine* ein eine einen einer einem ist sind habe hab muss nicht nein nee noch nochmal
schon auch und oder aber für fuer auf mit vom zum zur nach vorher später spaeter lieber besser doch jetzt wann daran
dass bitte danke kannst erledigt fertig gemacht genommen lösch* loesch* verschieb* überspring* ueberspring* auslassen
absagen abbrechen rückgängig rueckgaengig vergiss pausier* zeig zeige stell stelle erstell* setz setze mach anrufen
anzurufen kaufen abholen einkauf* zahnarzt* steht wir haben
"""
COMMON = """
morgen morgens nacht nachts minuten minute min std tag tage um am an ans in im ab bis von vor zu der die das den dem es
du mir was wie alle alles ja ok okay hallo gut passt liste termin alarm timer mai juni juli oktober zwei drei meeting
call check
"""

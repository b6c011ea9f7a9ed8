menu-hours = Sua manhã, sua noite e seu horário de silêncio

hours-parts = Sua manhã é às { $morning }, e sua noite, às { $evening }.
hours-quiet = Seu horário de silêncio é { $hours }. Nele eu não insisto, e pulo repetições com menos de quatro horas de intervalo. Qualquer horário que você pedir continua tocando.
hours-no-quiet = Você não tem horário de silêncio.
hours-usage =
    Para mudar a manhã, a noite ou o silêncio:
    /hours manhã 7:30
    /hours noite 19:00
    /hours silêncio 23:00-7:00
    /hours silêncio desligar
hours-cut = Estes não vão tocar nem insistir nesse horário, a menos que você os selecione:
hours-still-rings = “{ $content }” continua tocando, porque todos os horários caem nesse período.
hours-zone-question = Qual é o seu fuso horário? Diga uma cidade, como São Paulo, ou envie sua localização.
hours-unreadable = Não entendi “{ $text }” como horário. Tente /hours manhã 7:30, ou /hours silêncio 23:00-7:00.
hours-out-of-range = A manhã precisa ser antes das 14:00, e a noite, depois disso.
quiet-out-of-range = O horário de silêncio precisa de um início e de um fim diferente, no máximo { $most } horas depois.
card-quiet-repeats = 🌙 fora do seu horário de silêncio, { $hours }
card-quiet-after-first = 🌙 depois desta primeira vez, fora do seu horário de silêncio, { $hours }
card-quiet-nags = 🌙 não insisto no seu horário de silêncio, { $hours }
card-rings-in-quiet = 🌙 toca também no seu horário de silêncio
button-ring-at-night = Tocar mesmo assim
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 Silêncio { $hours }

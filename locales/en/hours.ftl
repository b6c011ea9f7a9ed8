menu-hours = Your morning, evening and quiet hours

hours-parts = Your morning is { $morning }, and your evening { $evening }.
hours-quiet = Your quiet hours are { $hours }. Nags wait, and repeats under four hours apart are left out. Any time that you name still rings.
hours-no-quiet = You have no quiet hours.
hours-usage =
    To change them:
    /hours morning 7:30
    /hours evening 19:00
    /hours quiet 23:00-7:00
    /hours quiet off
hours-cut = These won't ring or nag then, unless you tap them:
hours-still-rings = “{ $content }” still rings, since all of its times are then.
hours-zone-question = Which time zone are you in? Name a city, like Berlin, or share your location.
hours-unreadable = I can't read “{ $text }” as hours. Try /hours morning 7:30, or /hours quiet 23:00-7:00.
hours-out-of-range = A morning has to be before 14:00, and an evening after that.
quiet-out-of-range = Quiet hours need a start and a different end, at most { $most } hours later.
card-quiet-repeats = 🌙 not in your quiet hours, { $hours }
card-quiet-after-first = 🌙 after this first time, not in your quiet hours, { $hours }
card-quiet-nags = 🌙 nags wait during your quiet hours, { $hours }
card-rings-in-quiet = 🌙 it rings in your quiet hours too
button-ring-at-night = Ring then too
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 Quiet { $hours }

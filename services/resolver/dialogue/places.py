"""The place that a message names as its speaker's, or as the answer to the question about their zone."""

from collections.abc import Sequence

from services.resolver.dialogue import links
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.references import times_in, without_times
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import bare
from services.resolver.languages.vocabulary import Act

LONGEST_PLACE = 60


def awaits_zone(here: Situation) -> bool:
    return any(each.about == "zone" for each in here.questions)


def place_named(clauses: Sequence[Clause], here: Situation) -> str | None:
    text, is_request = here.request.text, any(each.is_request for each in clauses)
    if told := links.whereabouts(here):
        return told[1]
    for clause in clauses:
        if place := next((wish.place for wish in clause.wishes if wish.act is Act.ZONE), None):
            if times := times_in(place, here.now):  # "I'm in Tokyo this week", but not "next week"
                is_now = all(each.edge == "until" or not each.is_after_today(here.now) for each in times)
                return without_times(place, times) if is_now else None
            # The comma of "I'm in Austin, TX" parts no clauses.
            return place if is_request or len(clauses) == 1 else bare(place + text[clause.end :])
    # Where no request waits for the zone, "nice" is likelier a courtesy than a town.
    is_needed = any(each.about == "zone" and each.holds_request for each in here.questions)
    is_other = is_request or (not is_needed and any(each.wishes for each in clauses))
    return bare(text) if clauses and awaits_zone(here) and not is_other and len(text) <= LONGEST_PLACE else None

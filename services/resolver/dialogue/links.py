"""Messages about a link between two people: its name, the other's zone, its end, and a recipient's "yes"."""

from collections.abc import Sequence

from models.links import Link
from services.reminders.operations import Complete, EndLink, NameLink, SetLinkZone
from services.reminders.verbs.proposals import UNNUMBERED, Choice, Reply
from services.reminders.views.proposed import label_of
from services.resolver.dialogue import others, people
from services.resolver.dialogue.choices import one_of
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.parts import Part, doing
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import at_start, has_words, says, says_only, trimmed, whole, without
from services.resolver.languages.vocabulary import Act, Role

_LONGEST_NAME = 3  # words
_LONGEST_NOD = 5  # words
_THUMB_UP = "👍"
_DOUBTING = frozenset("?？👎❌🤔")


def read(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """Returns None unless the whole message is about a link."""
    text = trimmed(situation.request.text)
    return _yes(clauses, situation) or _living(text, situation) or _ending_link(text, situation)


def _yes(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """Under a reminder that came over a link, "yes" means Done. "OK" may only mean "I will", so it gets a ✓ to tap.

    No question waits behind that ✓, or a second "OK" would be taken for its answer.
    """
    focus, who, text = situation.focus, situation.who, situation.request.text
    came = [each for each in focus.reminders if each.details.across and not each.is_sent_by(who)]
    arrivals = [
        (each, arrival) for each in came if situation.is_open(each) and (arrival := situation.last_arrival(each))
    ]
    if not (arrivals and focus.is_fresh) or focus.kind == "question" or says(Role.NEGATION, text):
        return None
    events = [(each, focus.occurrence_of(each) or arrival.event_at) for each, arrival in arrivals]
    ticks = {each.content_at(at): Complete(each.root_id, at) for each, at in events}
    is_plain = is_plain_yes(text)
    is_asked = (focus.kind == "delivery" or focus.ends_in_question) and len(
        {each.root_id for each in focus.reminders}
    ) == 1
    if is_asked and (is_plain or (focus.is_replied_to and _THUMB_UP in text and not has_words(text))):
        return doing("complete", next(iter(ticks.values())))
    if not (is_plain or _only_nods(clauses, text)):
        return None
    choices = tuple(Choice(label_of([f"✓ {content}"]), (each,)) for content, each in ticks.items())
    question = who.say("link-is-it-done", content=who.say("list-separator").join(ticks))
    listed = {UNNUMBERED: events[0][0].root_id} if len(ticks) == 1 else {}
    return Part("complete", reply=Reply(question, choices, listed=listed), asks=True)


def is_plain_yes(text: str) -> bool:
    rest = without(text, Role.PLAIN_YES, Role.AROUND_YES)
    return says(Role.PLAIN_YES, text) and not has_words(rest) and _DOUBTING.isdisjoint(rest)


def _only_nods(clauses: Sequence[Clause], text: str) -> bool:
    """Whether a short message agrees or thanks, and asks for nothing: "ok will do", "yes Margaret"."""
    acts = {wish.act for each in clauses for wish in each.wishes}
    if not acts <= {Act.NOD, Act.THANKS} or any(each.is_request for each in clauses):
        return False
    is_nod = acts or says(Role.PLAIN_YES, text) or not has_words(without(text, Role.AROUND_YES))
    return bool(is_nod) and len(text.split()) <= _LONGEST_NOD


def naming(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """Reads the answer to "What do you call them?". That is the only question which replies to no message."""
    text, asked = trimmed(situation.request.text), [each for each in situation.links if each.awaits_name]
    if not asked or situation.focus.kind != "question" or any(situation.focus.questions[:1]):
        return None
    name = trimmed(without(without(text, Role.CALLING), Role.ONES_OWN))
    is_name = len(name.split()) <= _LONGEST_NAME and has_words(name) and not times_in(name, situation.now)
    is_yes_or_no = says_only(Role.YES, name) or says_only(Role.NO, name)
    is_talk = any(each.is_outright for each in clauses) or at_start(Role.VERB, name) or is_yes_or_no
    is_answer = is_name and (says(Role.CALLING, text) or not is_talk)
    return doing("link", NameLink(asked[0].other_id, name)) if is_answer else None


def whereabouts(situation: Situation) -> tuple[Link, str] | None:
    """For "Dad is in London", returns the link to Dad and the words for the place."""
    said = whole(Role.LIVING_IN, trimmed(situation.request.text)) if situation.links else None
    link = others.link_to(people.person(said["name"], situation), situation) if said else None
    return (link, said["about"]) if link and said else None


def _living(text: str, situation: Situation) -> Part | None:
    """Proposes a linked person's new zone. It is never sure, since it may be news of a trip and can't be undone."""
    if not (situation.place and (told := whereabouts(situation))):
        return None
    link, _ = told
    return one_of("link", [SetLinkZone(link.other_id, situation.place.zone, link.name)], situation, is_sure=False)


def _ending_link(text: str, situation: Situation) -> Part | None:
    if not (situation.links and (said := whole(Role.ENDING_LINK, text))):
        return None
    named = people.person(said["name"], situation).user_id
    ends = [
        EndLink(each.other_id, each.is_sender, each.name) for each in situation.links if named in (None, each.other_id)
    ]
    return one_of("link", ends, situation, is_sure=False) if ends else None

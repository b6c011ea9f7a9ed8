"""New reminders that concern other people: in their own chat, in turns, privately, or telling someone if undone.

Those words are taken out of the request, the rest is read as any other, and then they are put on what it sets.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from models.links import Link
from services.base.ids import is_person
from services.base.incoming import Incoming
from services.reminders.model.details import Addressee, Escalation
from services.reminders.operations import Set, Whom
from services.reminders.verbs.proposals import Choice, Reply, Waiting
from services.reminders.views.proposed import in_words, label_of
from services.resolver.dialogue import people
from services.resolver.dialogue.clauses import read_clauses
from services.resolver.dialogue.parts import Part, saying
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.references import times_in, without_times
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import TAILS
from services.resolver.dialogue.wording import cut, find, group, has_words, says, says_any, trimmed, without
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import fold

_STAND_IN = "@linked_{}_"  # for a name, since the reader of requests knows people only by @names


@dataclass(frozen=True)
class Telling:
    """A request to be told if a reminder isn't done: "tell me if he hasn't in 30 minutes"."""

    listener: Addressee
    when: str

    def escalation(self, due: datetime) -> Escalation | None:
        """None if the delay can't be read."""
        if not self.when:
            return Escalation(self.listener)
        for mention in times_in(self.when, due):
            if delay := mention.length or (mention.at - due if mention.has_clock and mention.at else None):
                return Escalation(self.listener, max(1, round(delay / timedelta(minutes=1))))
        return None


@dataclass(frozen=True)
class Asked:
    """What a request says about other people."""

    text: str  # what is left to read
    named: tuple[Addressee, ...] = ()  # by the number of their stand-in
    rota: tuple[Addressee, ...] = ()
    telling: Telling | None = None
    privately: bool = False
    is_for_each: bool = False  # of a group's members
    is_doubtful: bool = False
    lacks_ask: bool = False  # the words that asked for a reminder were taken out too

    def stands_for(self, name: str) -> Addressee | None:
        return next((each for number, each in enumerate(self.named) if name == _STAND_IN.format(number)), None)

    def restored(self, text: str) -> str:
        for number, each in enumerate(self.named):
            text = text.replace(_STAND_IN.format(number), each.name)
        return text


def is_spoken_of(text: str, *, in_group: bool) -> bool:
    """Whether a request may concern others, as far as can be told with no look at who is linked."""
    roles = (
        (Role.PRIVATELY, Role.LAST_PRIVATELY, Role.TAKING_TURNS, Role.EACH_MEMBER) if in_group else (Role.PASSING_ON,)
    )
    if says_any(text, Role.TELL_IF_UNDONE, *roles) or (in_group and says(Role.TELL_LATER, text)):
        return True
    speakers = (people.role_at(Role.ONESELF, text, each.end()) for each in find(Role.BEFORE_PEOPLE, text))
    return not in_group and any(not me or people.role_at(Role.BETWEEN_PEOPLE, text, me.end()) for me in speakers)


def take_telling(text: str, situation: Situation, role: Role = Role.TELL_IF_UNDONE) -> tuple[str, Telling | None]:
    """Cuts the "tell me if he hasn't" out of a text. Returns the rest, and what was asked."""
    for match in find(role, text)[:1]:
        listener = people.person(group(match, "name", text), situation)
        return trimmed(cut(text, [match.span()])), Telling(listener, group(match, "when", text))
    return text, None


def take(text: str, situation: Situation) -> Asked:
    if not is_spoken_of(text, in_group=situation.who.in_group):
        return Asked(text)
    text, telling = take_telling(text, situation)
    if not telling and says(Role.TELL_LATER, text) and _reminds_another(text):
        text, telling = take_telling(text, situation, Role.TELL_LATER)
        return replace(_with_people(text, situation), telling=telling, is_doubtful=True)
    return replace(_with_people(text, situation), telling=telling)


def _reminds_another(text: str) -> bool:
    return any(not people.role_at(Role.ONESELF, text, each.end()) for each in find(Role.BEFORE_PEOPLE, text))


def _with_people(text: str, situation: Situation) -> Asked:
    if not situation.who.in_group:
        return _with_stand_ins(text, situation)
    if says(Role.EACH_MEMBER, text):  # only proposed, since the bot knows just the members who have written to it
        return Asked(without(text, Role.EACH_MEMBER), is_for_each=True, is_doubtful=True)
    if privately := find(Role.PRIVATELY, text) or find(Role.LAST_PRIVATELY, text):
        # At the end, it may be the task's: "talk to Sam privately".
        rest = cut(text, [privately[0].span()])
        return Asked(rest, privately=True, is_doubtful=not says(Role.PRIVATELY, text))
    return _with_rota(text, situation)


def _with_stand_ins(text: str, situation: Situation) -> Asked:
    named = [each for ask in find(Role.BEFORE_PEOPLE, text) for each in people.listed_at(text, ask.end(), situation)]
    if not named and (pronoun := _by_pronoun(text, situation)):
        is_shown = any(each.job.chat_id == pronoun.person.user_id for each in situation.focus.reminders)
        text = f"{text[: pronoun.start]}{_STAND_IN.format(0)} {text[pronoun.end :]}"
        return Asked(text, (pronoun.person,), is_doubtful=not (is_shown and situation.focus.is_just_now))
    for ask in () if named else find(Role.PASSING_ON, text):
        if (told := people.named_at(text, ask.end(), situation)) and link_to(told.person, situation):
            return Asked(_STAND_IN.format(0) + text[told.end :], (told.person,), is_doubtful=True, lacks_ask=True)
    named = sorted((each for each in named if not each.person.is_member(situation.who)), key=lambda each: -each.start)
    after_last = people.role_at(Role.BETWEEN_PEOPLE, text, named[0].end) if named else None
    may_lack_one = bool(
        after_last and has_words(after_last[0]) and not people.named_at(text, after_last.end(), situation)
    )
    for number, each in enumerate(named):
        text = f"{text[: each.start]}{_STAND_IN.format(number)} {text[each.end :].lstrip()}".replace(" ,", ",")
    return Asked(text, tuple(each.person for each in named), is_doubtful=may_lack_one)


def _by_pronoun(text: str, situation: Situation) -> people.Named | None:
    """ "Remind him" is whoever the last card was for, or else the first who is linked."""
    shown = {each.job.chat_id for each in situation.focus.reminders}
    sending = sorted((each for each in situation.links if each.is_sender), key=lambda each: each.other_id not in shown)
    for ask in find(Role.BEFORE_PEOPLE, text)[:1] if sending else ():
        if pronoun := people.role_at(Role.THIRD_PERSON, text, ask.end()):
            return people.Named(Addressee(name=sending[0].name, user_id=sending[0].other_id), *pronoun.span())
    return None


def _with_rota(text: str, situation: Situation) -> Asked:
    turns = [each.span() for each in find(Role.TAKING_TURNS, text)]
    lists = (people.listed_at(text, each.start, situation) for each in people.all_named(text, situation))
    if not turns or not (named := max(lists, key=len, default=[])):
        return Asked(text)
    after = people.role_at(Role.BETWEEN_PEOPLE, text, named[-1].end)
    if after and any(
        has_words(each[0]) and after.start() <= each.start() < turns[0][0] for each in find(Role.BETWEEN_PEOPLE, text)
    ):
        return Asked(text, rota=(named[0].person,), lacks_ask=True)  # in "@sam, Tom and I take turns", Tom is unknown
    start, asks = named[0].start, [each.span() for each in find(Role.BEFORE_PEOPLE, text)]
    before = cut(text[:start], [each for each in asks if each[1] <= start])
    is_listed = any(each.end() == start and each[0].strip() for each in find(Role.BETWEEN_PEOPLE, text))
    may_lack_one = is_listed and has_words(without_times(before, times_in(before, situation.now)))
    if not (named[1:] or may_lack_one):
        return Asked(text)
    is_doubtful = may_lack_one or (not asks and fold(text).rstrip().endswith("?"))
    start = next((each.start() for each in find(Role.AROUND_TURN, text) if each.end() + 1 == start), start)
    rest = trimmed(cut(text, [(start, named[-1].end), *turns, *asks]))
    return Asked(rest, rota=tuple(each.person for each in named), is_doubtful=is_doubtful, lacks_ask=True)


def is_asked_for(situation: Situation) -> bool:
    """Whether the message has such words, which would be misread as clauses, and gives no order beside them."""
    text = situation.request.text
    if (rest := take(text, situation).text) == text:
        return False
    wishes = (wish for clause in read_clauses(rest, situation.now) for wish in clause.wishes)
    return all(each.is_offhand or each.act in TAILS for each in wishes)


def read(situation: Situation, as_new: Callable[[Situation], Candidate]) -> Candidate:
    """Reads a request that may concern other people. `as_new` reads what is left as one for the speaker."""
    request = situation.request
    said = request.text if request.completes is None else request.completes
    asked = take(said, situation)
    if len(asked.rota) == 1:
        return Candidate([saying("rota-needs-more", verb="set")], Wording.OUTRIGHT)
    if asked.is_for_each and not _members(situation)[1:]:
        return Candidate([saying("each-needs-names", verb="set")], Wording.OUTRIGHT)
    changed = {"text" if request.completes is None else "completes": asked.text}
    if asked.lacks_ask:
        changed["command"] = "remind"
    plain = situation.with_request(**changed)
    new, parts, unread = as_new(plain), list[Part](), list[str]()
    for position, part in enumerate(new.parts):
        for person in _people_of(part, asked, situation):
            link = link_to(person, situation)
            theirs = _on_their_clock(link, plain, position, as_new) if link else None
            finished, left = _finished(theirs or part, asked, person, link, situation)
            parts, unread = [*parts, finished], [*unread, *left]
    if asked.text != said and len(new.parts) == 1:  # an answer must find the whole request waiting
        parts = [_waiting_with(said, request, each) for each in parts[: 1 if _asks(parts[0]) else None]]
    # In "remind Dad at 8 to … and Mum at 9 to …", the second is not read as hers.
    is_doubtful = asked.is_doubtful or bool(asked.named and new.parts[1:] and _names_more(asked.text, situation))
    return replace(
        new, parts=parts, wording=Wording.GUESSED if is_doubtful else new.wording, left_over=[*new.left_over, *unread]
    )


def _on_their_clock(
    link: Link, situation: Situation, position: int, as_new: Callable[[Situation], Candidate]
) -> Part | None:
    """One part of a request, read in the recipient's zone.

    Where their date is already the next, "tomorrow" is still the speaker's, so that a course doesn't start a day late.
    """

    def part_in(then: Situation) -> tuple[Part | None, datetime | None]:
        part = next(iter(as_new(then).parts[position:]), None)
        return part, part.operation.fire_at if part and isinstance(part.operation, Set) else None

    there = people.on_clock(link.zone, situation)
    theirs, late = part_in(there)
    if late and there.now.date() > situation.now.date():
        own, early = part_in(replace(there, now=situation.now.replace(tzinfo=there.who.zone)))
        if early and there.now < early < late and early.time() == late.time():
            return own
    return theirs


def _names_more(text: str, situation: Situation) -> bool:
    return any(each.person.user_id not in (None, situation.who.user_id) for each in people.all_named(text, situation))


def _members(situation: Situation) -> tuple[Addressee, ...]:
    return tuple(
        Addressee(
            name=f"@{each.username}" if each.username else each.name, username=each.username, user_id=each.user_id
        )
        for each in situation.members
        if is_person(each.user_id)
    )


def link_to(person: Addressee | None, situation: Situation) -> Link | None:
    """The link over which the speaker may remind them."""
    sending = (each for each in situation.links if each.is_sender)
    return next((each for each in sending if person and person.is_user(each.other_id, each.username)), None)


def _people_of(part: Part, asked: Asked, situation: Situation) -> Iterator[Addressee | None]:
    """Whom a part is for. In a private chat each person gets a reminder, and None stands for the speaker or a group."""
    reading, who = part.reading, situation.who
    if who.in_group or reading is None:
        yield None
        return
    names = [*(f"@{each}" for each in reading.for_users), *filter(None, [reading.for_name])]
    named = [asked.stands_for(each) or people.person(each, situation) for each in names]
    others = [each for each in named if not each.is_member(who)]
    yield from [None] * (reading.for_speaker_too or len(others) < len(named) or not others)
    yield from others


def _finished(
    part: Part, asked: Asked, person: Addressee | None, link: Link | None, situation: Situation
) -> tuple[Part, Sequence[str]]:
    """Puts the people and the escalation on a new reminder. Also returns any words of those that can't be read."""
    new, who, telling = part.operation, situation.who, asked.telling
    if link and part.reply and part.reply.text == who.say("when-missing"):
        return replace(part, reply=replace(part.reply, text=who.say("link-when", name=link.name))), ()
    if not isinstance(new, Set):
        return part, ()
    content = asked.restored(new.content)
    if person and part.reading and part.reading.for_name:
        content = content.removeprefix(f"{part.reading.for_name}: ")
    if asked.is_for_each:
        whom = Whom(_members(situation))
    elif who.in_group:
        whom = Whom(asked.rota, takes_turns=True) if asked.rota else replace(new.whom, privately=asked.privately)
    else:
        whom, part = Whom((person,) if person and link else ()), replace(part, remarks=())
    escalation = telling.escalation(new.fire_at) if telling else None
    new, unread = replace(new, content=content, whom=whom, escalation=escalation), [telling.when] if telling else []
    if person and not link:
        own = replace(new, content=f"{person.name}: {content}", escalation=None)
        return _offering(own, person, part, situation), ()
    if telling and not (who.in_group or telling.listener.user_id):
        return _offering(replace(new, escalation=None), telling.listener, part, situation, "link-offer-untold"), ()
    return replace(part, operation=new), () if escalation else unread


def offer_instead(new: Set, unlinked: Addressee, situation: Situation, why: str = "link-offer") -> Reply:
    """For someone who isn't linked, offers the same reminder for the speaker, and then a link."""
    who = situation.who
    label = label_of([in_words(new, {}, who, situation.now)])
    waiting = Waiting("proposal", situation.request)
    unnamed = [
        who.say("link-unnamed", name=each.name) for each in situation.links if each.is_sender and not each.called
    ]
    return Reply(
        "\n".join([who.say(why, name=unlinked.name), *unnamed[:1]]),
        (Choice(label, (new,)),),
        waiting=waiting,
        offers_link=True,
    )


def _offering(new: Set, unlinked: Addressee, part: Part, situation: Situation, why: str = "link-offer") -> Part:
    return Part(
        "set", reply=offer_instead(new, unlinked, situation, why), reading=part.reading, asks=True, insists=True
    )


def _asks(part: Part) -> bool:
    return bool(part.reply and not part.choices)


def _waiting_with(said: str, request: Incoming, part: Part) -> Part:
    if not (part.reply and (waiting := part.reply.waiting)):
        return part
    whole = request.model_copy(update={"text": said, "completes": None}) if waiting.about == "time" else request
    return replace(part, reply=replace(part.reply, waiting=replace(waiting, request=whole)))

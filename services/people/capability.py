from services.app import Capability, Command
from services.chat.conversation import converse
from services.people import joining, listing, sharing, starting

PEOPLE = Capability(
    commands=[
        Command("start", starting.start),
        Command("share", sharing.share_command),
        Command("people", listing.people_command, owners_only=True),
    ],
    buttons=[
        joining.tap_ask,
        joining.tap_let_in,
        joining.tap_ignore,
        listing.tap_invite,
        listing.tap_page,
        listing.tap_remove,
        sharing.tap_share,
        sharing.tap_accept,
        sharing.tap_decline,
        sharing.tap_rename,
        sharing.tap_end,
    ],
    receivers={
        "text": sharing.or_yes(converse),
        "stranger": sharing.or_yes(joining.turn_away),
        "joined": joining.added_to_group,
    },
)

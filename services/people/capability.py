from services.app import Capability, Command
from services.people import joining, links, listing

PEOPLE = Capability(
    commands=[Command("start", links.start), Command("people", listing.people_command, owners_only=True)],
    buttons=[
        joining.tap_ask,
        joining.tap_let_in,
        joining.tap_ignore,
        listing.tap_invite,
        listing.tap_page,
        listing.tap_remove,
    ],
    receivers={"stranger": joining.turn_away, "joined": joining.added_to_group},
)

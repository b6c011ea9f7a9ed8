from services.app import Capability, Command, Section
from services.memory import digest, facts, forgetting, intents, listing, rapport, recall

MEMORY = Capability(
    tools=[facts.update_profile, facts.forget_profile, intents.note_pending_intent, intents.resolve_pending_intent],
    sections=[
        Section(40, facts.read_section),
        Section(50, rapport.read_relationship),
        Section(60, rapport.read_mood),
        Section(70, recall.read_section),
        Section(80, intents.read_section),
    ],
    commands=[
        Command("profile", listing.profile_command),
        Command("forget", forgetting.forget_command, open_to_strangers=True),
    ],
    buttons=[
        listing.tap_page,
        listing.tap_confirm,
        listing.tap_forget,
        forgetting.tap_erase,
        forgetting.tap_keep,
    ],
    producers=[digest.DigestProducer],
    after_turn=digest.schedule_after_turn,
)

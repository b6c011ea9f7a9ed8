"""What every bot has, whatever else is configured."""

from services.app import Capability, Command
from services.assistant import prompt
from services.chat import basics, conversation, sent_things
from services.chat.model_turn import decline

CHAT = Capability(
    tools=[decline],
    sections=prompt.SECTIONS,
    commands=[
        Command("help", basics.show_help),
        Command("remind", conversation.remind_command),
        Command("language", basics.choose_language),
        Command("id", basics.show_ids, open_to_strangers=True),
    ],
    buttons=[basics.tap_language, basics.tap_more_help],
    receivers={
        "text": conversation.converse,
        "thing": sent_things.ask_when,
        "voice": sent_things.ask_when,  # unless a later capability transcribes it
        "unsupported": basics.unsupported,
        "blocked": basics.blocked,
        "unblocked": basics.unblocked,
        "migrated": basics.migrated,
    },
)

from services.app import Capability
from services.resolver.dialogue import buttons

DIALOGUE = Capability(buttons=[buttons.tap_time, buttons.tap_choice, buttons.tap_as_new, buttons.tap_leave])

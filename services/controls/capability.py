from services.app import Capability, Command, Section
from services.controls import answer_buttons, card_buttons, commands, list_buttons, list_tool, tools
from services.reminders.views import model_view
from services.reminders.views.agenda import AgendaProducer
from services.reminders.views.card_mending import CardMender
from services.reminders.views.delivery import ReminderProducer

REMINDERS = Capability(
    tools=[
        tools.register_callback,
        tools.cancel_callback,
        tools.reschedule_callback,
        tools.complete_callback,
        list_tool.list_callbacks,
        tools.pause_callbacks,
        tools.resume_callbacks,
        tools.undo_last_change,
        tools.set_daily_agenda,
    ],
    sections=[Section(90, model_view.read_section)],
    commands=[
        Command("list", commands.show_list),
        Command("today", commands.today),
        Command("week", commands.week),
        Command("agenda", commands.morning_agenda),
        Command("pause", commands.pause),
        Command("resume", commands.resume),
        Command("undo", commands.undo),
        Command("timezone", commands.timezone),
    ],
    buttons=[*card_buttons.BUTTONS, *list_buttons.BUTTONS, *answer_buttons.BUTTONS],
    receivers={"location": commands.receive_location},
    producers=[ReminderProducer, AgendaProducer, CardMender],
)

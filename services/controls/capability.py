from services.app import Capability, Command, Section
from services.controls import (
    answer_buttons,
    card_buttons,
    commands,
    hours,
    later_buttons,
    list_buttons,
    list_tool,
    reactions,
    timezone,
    tools,
)
from services.reminders.views import model_view
from services.reminders.views.agenda import AgendaProducer
from services.reminders.views.card_mending import CardMender
from services.reminders.views.delivery import ReminderProducer
from services.reminders.views.escalation import EscalationProducer

REMINDERS = Capability(
    tools=[
        tools.register_callback,
        tools.add_items,
        tools.cancel_callback,
        tools.reschedule_callback,
        tools.complete_callback,
        list_tool.list_callbacks,
        tools.pause_callbacks,
        tools.resume_callbacks,
        tools.pass_turn,
        tools.set_away,
        tools.undo_last_change,
        tools.set_daily_agenda,
        hours.set_hours,
    ],
    sections=[Section(90, model_view.read_section)],
    commands=[
        Command("list", commands.show_list),
        Command("today", commands.today),
        Command("week", commands.week),
        Command("todo", commands.show_todo),
        Command("find", commands.find),
        Command("history", commands.history),
        Command("hours", hours.hours_command),
        Command("agenda", commands.morning_agenda),
        Command("pause", commands.pause),
        Command("resume", commands.resume),
        Command("undo", commands.undo),
        Command("timezone", timezone.timezone_command),
    ],
    buttons=[
        *card_buttons.BUTTONS,
        *list_buttons.BUTTONS,
        *answer_buttons.BUTTONS,
        *later_buttons.BUTTONS,
        hours.ring_at_night,
        hours.quiet_nights,
        timezone.tap_likely_zone,
    ],
    receivers={
        "location": timezone.receive_location,
        "reaction": reactions.receive_reaction,
        "left": commands.member_left,
    },
    producers=[ReminderProducer, AgendaProducer, CardMender, EscalationProducer],
)

"""What the commonest words of time mean, for every pack to use."""

from services.resolver.times.when import WORKING_WEEK, Duration, When

DAILY = When(every="day")
WEEKLY = When(every="week")
MONTHLY = When(every="month")
YEARLY = When(every="year")
WORKDAYS = When(every="week", weekdays=WORKING_WEEK)
WEEKENDS = When(every="week", weekdays=(5, 6))
EVE = When(shift=Duration(days=-1))  # the day before the event
VAGUE = When(vague=True)  # words of time that name no instant, so the bot asks

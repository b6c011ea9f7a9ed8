"""Making Telegram or the database fail."""

import re
from contextlib import contextmanager

from sqlalchemy import event
from sqlalchemy.exc import OperationalError


def refuse(bot, chat, refusal, times=10**6, when=lambda call: True):
    """Fail the next sends to a chat; returns the list of the calls that failed."""
    tries = []

    def fault(call):
        if call.method == "sendMessage" and call.chat_id == chat and len(tries) < times and when(call):
            tries.append(call)
            return refusal
        return None

    bot.telegram.fault = fault
    return tries


@contextmanager
def failing(bot, statements):
    """The database refuses statements that match, as with a full disk. Yields the list of those refused."""
    refused = []

    def refuse_statement(connection, cursor, statement, *rest):
        if re.match(statements, statement):
            refused.append(statement)
            raise OperationalError(statement, None, OSError("database or disk is full"))

    engines = {bot.app.db.engine.sync_engine, bot.app.db.reserved_engine.sync_engine}
    for engine in engines:
        event.listen(engine, "before_cursor_execute", refuse_statement)
    yield refused
    for engine in engines:
        event.remove(engine, "before_cursor_execute", refuse_statement)

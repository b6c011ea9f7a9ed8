"""The bot becomes private by default. Everyone that it has served is noted as `known`, so nobody is locked out.

If the settings already say who is served, the next start removes these rows again.
"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_TERMINAL = 2**53
_OUTBOX = sa.table("outbox", *map(sa.column, ("chat_id", "user_id", "job_id")), sa.column("body", sa.JSON()))
# The openings of every reply that a private bot gave to a stranger.
_TO_STRANGERS = (
    *("This bot is private", "Your id is", "That's too fast"),
    *("这是私人机器人", "你的 ID 是", "消息太快了"),
)


def upgrade() -> None:
    admissions = op.create_table(
        "admissions",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", name=op.f("pk_admissions")),
    )
    op.create_table(
        "start_links",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_start_links")),
    )
    op.bulk_insert(admissions, [{"chat_id": each, "standing": "known"} for each in _served_so_far() - {0, _TERMINAL}])


def _served_so_far() -> set[int]:
    """The ids that were really served. `people` and `chats` can't tell, since they also hold turned-away strangers."""
    database, served = op.get_bind(), set[int]()
    for table in ("jobs", "history", "facts"):
        served.update(*database.execute(sa.text(f"SELECT DISTINCT chat_id, user_id FROM {table}")))
    served.update(*database.execute(sa.text("SELECT user_id FROM people WHERE zone IS NOT NULL")))
    for chat_id, user_id, _, body in database.execute(sa.select(_OUTBOX).where(_OUTBOX.c.job_id.is_(None))):
        if not "".join(span["text"] for span in body["spans"]).startswith(_TO_STRANGERS):
            served.update((chat_id, user_id))
    return served

"""The bot becomes private. Whoever has used it is noted, in case it was open: its first start knows if it was."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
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
    op.execute(
        "INSERT INTO admissions (chat_id, standing) SELECT chat_id, 'known' FROM ("
        " SELECT chat_id FROM chats UNION SELECT chat_id FROM jobs UNION SELECT user_id FROM people WHERE user_id > 0"
        f") AS used WHERE chat_id NOT IN (0, {2**53})"  # no chat, and the terminal's
    )

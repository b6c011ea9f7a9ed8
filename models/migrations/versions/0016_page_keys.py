"""The web page's links and sessions, and a group's title for it to show."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "page_keys",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("is_link", sa.Boolean(), nullable=False),
        sa.Column("receipt", sa.JSON(none_as_null=True)),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_page_keys")),
    )
    op.create_index("page_keys_by_person", "page_keys", ["user_id"])
    op.add_column("chats", sa.Column("title", sa.Text()))

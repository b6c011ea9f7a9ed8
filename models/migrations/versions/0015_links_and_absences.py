"""Links between people, and when a group's member is away."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("called", sa.Text()),
        sa.Column("awaits_name", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "chat_id", name=op.f("pk_links")),
    )
    op.create_index("links_by_recipient", "links", ["chat_id"])
    op.add_column("members", sa.Column("away", sa.JSON(none_as_null=True)))

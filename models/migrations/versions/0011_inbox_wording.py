"""The inbox remembers how a message was worded, so that an edit that changes nothing is known."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("message_id", sa.BigInteger()))
    op.add_column("inbox", sa.Column("wording", sa.Text()))

"""The inbox keeps a fingerprint of each message's text, to recognise an edit that changes nothing."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("message_id", sa.BigInteger()))
    op.add_column("inbox", sa.Column("wording", sa.Text()))

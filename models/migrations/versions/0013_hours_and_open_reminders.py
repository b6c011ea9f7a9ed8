"""People have their own hours, and what was sent and not done no longer lapses after a week."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_WEEK = 7 * 86_400 * 10**6
_NEVER = 32_503_680_000 * 10**6  # the year 3000


def upgrade() -> None:
    op.add_column("people", sa.Column("hours", sa.JSON(none_as_null=True)))
    op.execute(
        f"UPDATE occurrences SET lapses_at = {_NEVER} WHERE done_at IS NULL AND lapses_at - sent_at = {_WEEK}"
        " AND event_at = (SELECT max(event_at) FROM occurrences AS own WHERE own.job_id = occurrences.job_id)"
        " AND job_id NOT IN (SELECT id FROM jobs WHERE key LIKE 'sub:%')"
    )

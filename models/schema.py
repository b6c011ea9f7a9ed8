"""What every table shares: the metadata and the column types.

Some column names carry meaning wherever they appear. A row with a `chat_id` follows its chat when that id changes,
one with a `user_id` or a `job_id` is erased with that person or their job, and one past its `expires_at` is pruned.
"""

import importlib
import pkgutil
import re
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ColumnElement,
    Dialect,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    bindparam,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

metadata = MetaData(naming_convention={"uq": "uq_%(table_name)s_%(column_0_N_name)s", "pk": "pk_%(table_name)s"})

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Json = JSON(none_as_null=True)


def storable(text: str) -> str:
    """Replace what no database can store: Postgres refuses NUL, and every driver refuses half a surrogate pair."""
    return _UNSTORABLE.sub("\ufffd", text)


class Instant(TypeDecorator[datetime]):
    """An aware datetime, held as microseconds since 1970, since SQLite would drop an offset."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - EPOCH) // MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * MICROSECOND


class Prose(TypeDecorator[str]):
    """Text from outside, which may hold any code point."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


class _Numbers(TypeDecorator[Collection[int]]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Collection[int] | None, dialect: Dialect) -> str:
        listed = ",".join(map(str, value or ()))
        return f"[{listed}]" if dialect.name == "sqlite" else f"{{{listed}}}"


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _write_among(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, numbers = (compiler.process(each, **options) for each in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"({column} IN (SELECT value FROM json_each({numbers})))"
    return f"({column} = ANY (CAST(CAST({numbers} AS TEXT) AS BIGINT[])))"


def among(column: ColumnElement[int], parameter: str) -> ColumnElement[bool]:
    """Whether the column is one of the parameter's numbers.

    Unlike `in_`, the SQL is the same for any count of them, so the statement is prepared once.
    """
    return _Among(column, bindparam(parameter, type_=_Numbers))


def id_column() -> Column[int]:
    """An id column. Also set `sqlite_autoincrement` on the table, so that the id on an old button is never reused."""
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def all_tables() -> list[Table]:
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"models.{module.name}")
    return metadata.sorted_tables

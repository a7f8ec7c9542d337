"""Column types and SQL that mean the same on SQLite, on PostgreSQL and on an app's own schema."""

from datetime import UTC, datetime

from sqlalchemy import (
    ARRAY,
    JSON,
    Boolean,
    ColumnElement,
    DateTime,
    Dialect,
    FunctionElement,
    Text,
    TypeDecorator,
    bindparam,
    literal_column,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.types import UserDefinedType

Strings = JSON(none_as_null=True).with_variant(ARRAY(Text), "postgresql")


class Instant(TypeDecorator[datetime]):
    """An aware datetime, stored as Prisma stores it: in UTC without a zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC)


class Choice(UserDefinedType[str]):
    """Text in Usher's database and a native enum in an app's, so its parameters must carry no cast."""

    cache_ok = True

    def get_col_spec(self, **_options: object) -> str:
        return "TEXT"


def choice(name: str) -> ColumnElement[str]:
    """One of our enum constants, written into the SQL so that the planner can match partial indexes."""
    return literal_column(f"'{name}'", Choice())


class _Among(FunctionElement[bool]):
    type = Boolean()
    inherit_cache = True


def among(column: ColumnElement[str], parameter: str) -> ColumnElement[bool]:
    """`column IN (a list parameter)`, with the same SQL for any length of list, so that it is prepared once."""
    return _Among(column, bindparam(parameter, type_=Strings)).as_comparison(1, 2)


@compiles(_Among, "sqlite")
def _among_json(element: _Among, compiler: SQLCompiler, **options: object) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


@compiles(_Among, "postgresql")
def _among_array(element: _Among, compiler: SQLCompiler, **options: object) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} = ANY({values})"

"""A whole site in one zip file, which either kind of database can read.

`about.json` holds the format, the keys, the migrations applied and the number of rows. Each table
is a file of JSON lines: the names of its columns, and then its rows.
"""

import json
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from pydantic import BaseModel, Field

from hosting import drafts, tables
from hosting.tables import Migration, Table

ABOUT = "about.json"
_ROWS_AT_ONCE = 2000
# What reading or storing a value of the wrong kind raises, in Python, Django or either database.
_MISFITS = (
    ArithmeticError, AttributeError, DataError, IntegrityError, RecursionError, TypeError,
    ValidationError, ValueError,
)  # fmt: skip


class Unusable(Exception):
    """The message names the cause."""


class About(BaseModel):
    format: Literal["fifteen-two-backup/1"]
    secret_key: str = Field(min_length=1)
    push_key: str = Field(min_length=1)
    migrations: list[Migration] = Field(min_length=1)
    rows: int | None = None  # Those of release 0.1.0 don't say.


def write(path: Path) -> int:
    """Whole or not at all, and for its owner's eyes alone. Returns the number of rows."""
    with tables.frozen():
        migrations = tables.applied()
        if not (migrations and tables.are_known(migrations)):
            raise Unusable("the database holds no site, or one of a later release")
        stored = tables.after(migrations)
        rows: int = sum(table._base_manager.count() for table in stored.values())
        about = About(
            format="fifteen-two-backup/1",
            secret_key=settings.SECRET_KEY,
            push_key=settings.PUSH_KEY,
            migrations=migrations,
            rows=rows,
        )
        try:
            with drafts.replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
                archive.writestr(ABOUT, about.model_dump_json())
                for name, table in stored.items():
                    _store(archive, name, table)
        except OSError as error:
            raise Unusable(f"can't write to {path}: {error.strerror}") from None
    return rows


def begins_as_one(path: Path) -> bool:
    """Even if it is cut short: a zip file names its first member 30 bytes in."""
    with path.open("rb") as file:
        return file.read(30 + len(ABOUT))[30:] == ABOUT.encode()


def check(path: Path) -> About:
    """Read all of it, and touch no database."""
    try:
        with ZipFile(path) as archive:
            about = About.model_validate_json(archive.read(ABOUT))
            if not tables.are_known(about.migrations):
                raise Unusable(f"{path} is from a later release; install that, and try again")
            if not tables.are_whole(about.migrations) or archive.testzip():
                raise BadZipFile
            members = [ABOUT, *(f"{name}.jsonl" for name in tables.after(about.migrations))]
            if sorted(archive.namelist()) != sorted(members):
                raise BadZipFile
    except PermissionError:
        raise Unusable(f"this user may not read {path}") from None
    except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error):
        raise Unusable(f"{path} is damaged, or is no backup of this site") from None
    return about


def load(path: Path, about: About) -> int:
    """In place of whatever the site stores. Returns the number of rows."""
    try:
        with ZipFile(path) as archive, tables.made_anew(about.migrations) as empty:
            rows = sum(_fill(archive, *each) for each in empty.items())
            if not rows:
                raise Unusable(f"{path} holds no rows")
            if about.rows not in (None, rows):
                raise Unusable(f"{path} was written with {about.rows:,} rows, and has {rows:,}")
    except _MISFITS as error:
        raise Unusable(f"the rows in {path} don't fit the site's tables") from error
    return rows


def _store(archive: ZipFile, name: str, table: Table) -> None:
    columns = [field.attname for field in table._meta.concrete_fields]
    rows = table._base_manager.order_by("pk").values_list(*columns).iterator(_ROWS_AT_ONCE)
    lines = (json.dumps(row, default=str) + "\n" for row in chain([columns], rows))
    with archive.open(f"{name}.jsonl", "w", force_zip64=True) as file:
        while batch := "".join(islice(lines, _ROWS_AT_ONCE)):
            file.write(batch.encode())


def _fill(archive: ZipFile, name: str, table: Table) -> int:
    for field in table._meta.concrete_fields:  # or they would all be stamped with today
        field.auto_now = field.auto_now_add = False
    rows, stored = _rows(archive, name, table), 0
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        stored += len(table._base_manager.bulk_create(batch))
    return stored


def _rows(archive: ZipFile, name: str, table: Table) -> Iterator[object]:
    fields = {field.attname: field for field in table._meta.concrete_fields}
    with archive.open(f"{name}.jsonl") as file:
        columns = json.loads(next(file, b""))
        if sorted(columns) != sorted(fields):  # A missing one would quietly take its default.
            raise ValueError(columns)
        for line in file:
            values = zip(columns, json.loads(line), strict=True)
            yield table(**{column: fields[column].to_python(value) for column, value in values})

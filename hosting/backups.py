"""A whole site in one zip file, which either kind of database can read.

`about.json` holds the format, the keys and the migrations applied. Each table is a file of JSON
lines: the names of its columns, and then its rows.
"""

import json
import os
import zlib
from collections.abc import Iterator
from io import TextIOWrapper
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.db import DataError, IntegrityError
from pydantic import BaseModel

from hosting import tables
from hosting.tables import Migration, Table

ABOUT = "about.json"
_ROWS_AT_ONCE = 2000


class Unusable(Exception):
    """The message names the cause."""


class About(BaseModel):
    format: Literal["fifteen-two-backup/1"]
    secret_key: str
    push_key: str
    migrations: list[Migration]


def write(path: Path) -> int:
    """Whole or not at all, and for its owner's eyes alone. Returns the number of rows."""
    with TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder, tables.frozen():
        about = About(
            format="fifteen-two-backup/1",
            secret_key=settings.SECRET_KEY,
            push_key=settings.PUSH_KEY,
            migrations=tables.applied(),
        )
        if not (about.migrations and tables.are_known(about.migrations)):
            raise Unusable("the database holds no site, or one of a later release")
        (draft := Path(folder) / "draft").touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                archive.writestr(ABOUT, about.model_dump_json())
                rows = sum(
                    _store(archive, *each) for each in tables.after(about.migrations).items()
                )
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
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
            for name in tables.after(about.migrations):
                archive.getinfo(f"{name}.jsonl")
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
    except PermissionError:
        raise Unusable(f"this user may not read {path}") from None
    except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error):
        raise Unusable(f"{path} is damaged, or is no backup of this site") from None
    return about


def load(path: Path, about: About) -> int:
    """In place of whatever the site stores. Returns the number of rows."""
    try:
        with ZipFile(path) as archive, tables.made_anew(about.migrations) as empty:
            return sum(_fill(archive, *each) for each in empty.items())
    except (DataError, FieldDoesNotExist, IntegrityError, ValidationError, ValueError) as error:
        raise Unusable(f"the rows in {path} don't fit the site's tables") from error


def _store(archive: ZipFile, name: str, table: Table) -> int:
    columns = [field.attname for field in table._meta.concrete_fields]
    rows = table._base_manager.order_by("pk").values_list(*columns).iterator(_ROWS_AT_ONCE)
    lines = 0
    with TextIOWrapper(archive.open(f"{name}.jsonl", "w", force_zip64=True), "utf-8") as file:
        for row in chain([columns], rows):
            file.write(json.dumps(row, default=str) + "\n")
            lines += 1
    return lines - 1


def _fill(archive: ZipFile, name: str, table: Table) -> int:
    for field in table._meta.concrete_fields:  # or they would all be stamped with today
        field.auto_now = field.auto_now_add = False
    rows, stored = _rows(archive, name, table), 0
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        stored += len(table._base_manager.bulk_create(batch))
    return stored


def _rows(archive: ZipFile, name: str, table: Table) -> Iterator[object]:
    with archive.open(f"{name}.jsonl") as file:
        fields = [table._meta.get_field(column) for column in json.loads(next(file, b""))]
        for line in file:
            values = zip(fields, json.loads(line), strict=True)
            yield table(**{field.attname: field.to_python(value) for field, value in values})

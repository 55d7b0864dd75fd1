"""The real settings, on a data folder of the tests' own."""

import atexit
import os
import shutil
import tempfile
from datetime import timedelta

os.environ["CRIBBAGE_DATA_DIR"] = tempfile.mkdtemp(prefix="fifteen-two-tests-")
atexit.register(shutil.rmtree, os.environ["CRIBBAGE_DATA_DIR"], ignore_errors=True)
from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, STATIC_ROOT, TEMPLATES  # noqa: E402

# A file, not memory: the tests of races need real connections that lock each other out.
if not os.environ.get("DATABASE_URL"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# The real one is slow on purpose.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Only `cribbage serve` collects the static files, and the browser tests run it.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT.mkdir()

TEMPLATES[0] |= {"BACKEND": "tests.support.templates.Jinja2", "NAME": "jinja2"}

# Races open more connections at once than a web process ever would.
DATABASES["default"]["OPTIONS"].pop("pool", None)

# A test is one transaction, and on a busy machine may think for a long time inside it.
FROZEN_AFTER = timedelta(minutes=10)

# So that a test can jam it, and close its connection. The stack's own processes have two.
DATABASE_THREADS = 1

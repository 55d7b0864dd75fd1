"""Every setting, read from the environment. docs/hosting/settings.md lists the variables."""

import ssl
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from celery.schedules import crontab
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from environ import Env

from config import environment
from config.data_dir import data_dir, generated_secret, sqlite_file

django_stubs_ext.monkeypatch()  # lets annotations such as ModelForm[Player] run
env = environment.read()

# A wheel carries static/ inside this package; a checkout has it beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
DATA_DIR = data_dir(env.CRIBBAGE_DATA_DIR)

DEBUG = env.CRIBBAGE_DEBUG
SECRET_KEY = env.CRIBBAGE_SECRET_KEY or generated_secret(DATA_DIR)
# A home server is reached by whatever name or address its network gives it.
ALLOWED_HOSTS = env.CRIBBAGE_ALLOWED_HOSTS or ["*"]

TRUSTED_PROXIES = env.CRIBBAGE_TRUSTED_PROXIES
METRICS_TOKEN = env.CRIBBAGE_METRICS_TOKEN

COVER_AFTER = timedelta(seconds=env.CRIBBAGE_COVER_AFTER)
CLAIM_AFTER = timedelta(seconds=env.CRIBBAGE_CLAIM_AFTER)
BUSY_ABOVE = env.CRIBBAGE_BUSY_ABOVE  # open tables; then reviews are put off

_PUSH_SERVICES = env.CRIBBAGE_PUSH_SERVICES or [
    "fcm.googleapis.com",  # Chrome and its kin
    "jmt17.google.com",  # Chrome's Beta and Dev channels
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
]
PUSH_SERVICES = [] if _PUSH_SERVICES == ["off"] else _PUSH_SERVICES
PUSH_KEY = env.CRIBBAGE_PUSH_KEY or SECRET_KEY
PUSH_CONTACT = env.CRIBBAGE_PUSH_CONTACT
PUSH_CA_FILE = env.CRIBBAGE_PUSH_CA_FILE

INSTALLED_APPS = [
    "daphne",
    "hosting.dashboard.apps.OperatorAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "django_htmx",
    "web",
    "accounts_anon",
    "ratings",
    "push",
    "games",
    "table",
    "study",
    "friends",
    "records",
    "verifier",
    "competitions",
    "help",
    "home",
    "offline",
    "pegboard",
    "api",
    "duplicate",
    "hosting",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.malformed.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts_anon.identity.cookie_middleware",
    "web.throttling.ThrottledMiddleware",
    "duplicate.secrecy.NoPeeking",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "APP_DIRS": True,
        "OPTIONS": {
            "environment": "config.jinja.environment",
            "context_processors": [
                "django.contrib.messages.context_processors.messages",
                "web.templating.csrf",
            ],
        },
    },
    {  # for the admin alone, which can use no other
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

PLAYER_COOKIE_NAME = "player"
SESSION_ENGINE = "config.sessions"
# Only staff have passwords, and there is no staff until `cribbage createsuperuser`.
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("MinimumLength", "CommonPassword", "NumericPassword")
]

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    # Closing the last connection checkpoints the whole write-ahead log, so keep them open.
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL",
        # SQLite has no row locks: taking the write lock at BEGIN does that job.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    },
}
BEHIND_POOLER = env.CRIBBAGE_BEHIND_POOLER
_POSTGRESQL = Env.db_url_config(env.DATABASE_URL) if env.DATABASE_URL else {}
if _POSTGRESQL:
    # Without a pool, every request would connect anew. This one gives up soon, and so tries afresh
    # soon: its own back-off would outlast an outage by minutes.
    _POOL = {"min_size": 2, "max_size": 10, "timeout": 3, "reconnect_timeout": 1}
    _POSTGRESQL.setdefault("OPTIONS", {}).update(pool=_POOL, connect_timeout=3)
    # Prepared statements, or PostgreSQL spends more on planning a move's queries than on the rest.
    _POSTGRESQL["OPTIONS"].update(server_side_binding=True, prepare_threshold=5)
    if BEHIND_POOLER:  # Each transaction may then be on another of the server's connections.
        _POSTGRESQL["OPTIONS"]["prepare_threshold"] = None
        _POSTGRESQL["DISABLE_SERVER_SIDE_CURSORS"] = True
    _POSTGRESQL.update(ENGINE="config.postgresql", CONN_HEALTH_CHECKS=True)
DATABASES = {"default": _POSTGRESQL or _SQLITE | {"NAME": sqlite_file(DATA_DIR)}}
DATABASE_THREADS = 2 if _POSTGRESQL else 1  # for the tables: one works while the other waits
FROZEN_AFTER = timedelta(seconds=5)  # idle in a transaction, on PostgreSQL
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.REDIS_URL
if REDIS_URL:
    # For each host, the layer sends one message at a time and waits for its answer. On a busy loop
    # moves would queue there, so ours is named four times. `broadcast` has the time limit.
    _HOSTS = [{"address": REDIS_URL, "socket_connect_timeout": 1, "socket_timeout": None}] * 4
    # Not RedisChannelLayer, which drops idle sockets and can stay deaf after Redis restarts.
    _LAYER: dict[str, object] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": _HOSTS},
    }
else:
    _LAYER = {"BACKEND": "web.layer.EmbeddedLayer"}
CHANNEL_LAYERS = {"default": _LAYER}

CELERY_BROKER_URL = REDIS_URL
if REDIS_URL.lower().startswith("rediss:"):  # Alone of our clients, it would take any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"bots": {}, "chores": {}}
CELERY_TASK_DEFAULT_QUEUE = "chores"
CELERY_TASK_ROUTES = {"games.tasks.take_turn": {"queue": "bots"}}
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
AUDIT_HOUR = 3  # UTC
CELERY_BEAT_SCHEDULE = {
    "audit": {
        "task": "verifier.tasks.nightly_audit",
        "schedule": crontab(hour=AUDIT_HOUR, minute=0),
    },
    "clean-up": {"task": "games.tasks.clean_up", "schedule": crontab(hour=4, minute=0)},
}

DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500  # The largest night has 2,400 boxes on its scorecards.

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.static_files.HashedStorage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
if env.CRIBBAGE_BEHIND_TLS_PROXY:
    for _name in ("CRIBBAGE_ALLOWED_HOSTS", "CRIBBAGE_TRUSTED_PROXIES"):
        if not getattr(env, _name):
            raise ImproperlyConfigured(f"{_name} must be set, as CRIBBAGE_BEHIND_TLS_PROXY is")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # Whether HSTS covers the other hosts of a domain is for its owner to say, at the proxy.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on plain HTTP, and say so in the console of every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

USE_I18N = False
TIME_ZONE = "UTC"

DEFAULT_EXCEPTION_REPORTER_FILTER = "config.secrecy.ReporterFilter"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.secrecy.RedactingFormatter",
            "format": "{asctime} {levelname} {name} {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

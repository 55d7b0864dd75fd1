"""Static files: named by their contents, compressed, and served beside the pages."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    # Rewrite our modules' imports too, so that no browser runs a mix of old and new. Django's own
    # switch for this covers every script, and trips on the ones that django-htmx ships.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        (
            "js/*.js",
            ((r'(?P<matched>(?P<how>from|import) "(?P<url>\.[^"]+)";)', '%(how)s "%(url)s";'),),
        ),
    )

    def load_manifest(self) -> Any:
        """A damaged one is as good as none. It must not stop the command that writes it anew."""
        try:
            return super().load_manifest()
        except (ValueError, AttributeError):
            return {}, ""


def with_static_files(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    return ServeStaticASGI(
        application,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=ServeStaticASGI.DEFAULT_IMMUTABLE_FILE_TEST.pattern,
    )

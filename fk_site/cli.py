"""`fk` is Django's own command line, with this site's settings."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from fk_site import environment


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fk_site.settings")
    try:
        # Django would report a fault in the settings as a traceback, or as an unknown command.
        environment.check()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(["fk", *sys.argv[1:]])
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

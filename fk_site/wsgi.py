"""For any WSGI server. Run `fk prepare` first; pages then poll instead of streaming."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fk_site.settings")
application = get_wsgi_application()

from django import template

from fk_site.transfer.consent import arrivals_for

register = template.Library()
register.simple_tag(arrivals_for)

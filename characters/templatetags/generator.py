from typing import Any

from django import template

from characters.generator.forms import RollForm
from characters.generator.views import workbench
from tables.shelf import EmptyTable

register = template.Library()


@register.inclusion_tag("generator/workbench.html", takes_context=True)
def generator(context: template.Context) -> dict[str, Any]:
    """The generator on another page, which an empty table must not bring down."""
    request = context["request"]
    try:
        return workbench(request, RollForm({})) | {"user": request.user}
    except EmptyTable as empty:
        return {"trouble": empty}

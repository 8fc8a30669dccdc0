"""People's Markdown as safe HTML."""

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# Typed HTML stays text, and pictures are off because they would call on other hosts.
_markdown = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")


def to_html(text: str) -> SafeString:
    html = nh3.clean(
        _markdown.render(text),
        attributes={"a": {"href", "title"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
    )
    return mark_safe(html)

from django import template

from accounts_anon.identity import known_player

register = template.Library()


@register.inclusion_tag("settings/appearance.html", takes_context=True)
def appearance(context: template.RequestContext) -> dict[str, object]:
    """For a page that shows cards, but has no settings for the stylesheet to read."""
    return {"player": known_player(context.request.COOKIES)}

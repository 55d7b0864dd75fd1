from django import template

from accounts_anon.identity import known_player

register = template.Library()


@register.inclusion_tag("settings/suit_colours.html", takes_context=True)
def suit_colours(context: template.RequestContext) -> dict[str, bool]:
    """For a page that shows cards, but has no settings for the stylesheet to read."""
    player = known_player(context.request.COOKIES)
    return {"four_colours": bool(player and player.four_colours)}

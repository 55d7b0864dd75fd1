from django import template

register = template.Library()


@register.filter
def signed(points: float) -> str:
    """
    >>> signed(1.26), signed(-0.04)
    ('+1.3', '0.0')
    """
    if round(points, 1) == 0:
        return "0.0"
    return f"{points:+.1f}".replace("-", "\N{MINUS SIGN}")


@register.filter
def percent(chance: float) -> str:
    return f"{min(max(chance, 0.0), 1.0) + 0.0:.1%}"


@register.filter
def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]

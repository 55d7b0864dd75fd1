import segno
from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def qr_code(link: str) -> SafeString:
    """Safe as it stands: the link becomes the shape of a path, and none of it text."""
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))

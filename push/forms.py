from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.conf import settings
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from push import endpoints
from push.models import LONGEST_ENDPOINT

_AUTH_BYTES = 16  # RFC 8291, section 3.2
_POINT_BYTES = 65  # uncompressed


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = forms.CharField()
    auth = forms.CharField()

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not settings.PUSH_SERVICES:
            raise forms.ValidationError("This site sends no notifications.")
        if not endpoints.is_allowed(endpoint):
            raise forms.ValidationError("This site doesn’t send to that push service.")
        return endpoint

    def clean_p256dh(self) -> str:
        point = _decoded(self.cleaned_data["p256dh"], _POINT_BYTES)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError("That is not a P-256 public key.") from None
        return urlsafe_base64_encode(point)

    def clean_auth(self) -> str:
        return urlsafe_base64_encode(_decoded(self.cleaned_data["auth"], _AUTH_BYTES))


def _decoded(text: str, length: int) -> bytes:
    try:
        if len(decoded := urlsafe_base64_decode(text)) == length:
            return decoded
    except ValueError:
        pass
    raise forms.ValidationError(f"That is not {length} bytes in base64url.")

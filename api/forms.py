from django import forms

from accounts_anon.names import LONGEST_NAME


class TokenForm(forms.Form):
    label = forms.CharField(label="What it is for", max_length=40, required=False)


class BotForm(forms.Form):
    name = forms.CharField(label="The bot’s name", max_length=LONGEST_NAME)


class RowForm(forms.Form):
    """A button that names a token or a bot."""

    id = forms.IntegerField(min_value=1, max_value=10**18)

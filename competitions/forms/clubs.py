import re
from typing import Any

from django import forms

from competitions import names
from competitions.forms.fields import NameField, checked_name
from competitions.limits import MEMBERS_PER_CLUB
from competitions.models import Member


class NewcomerForm(forms.Form):
    called = NameField("Your name")
    at_the_table = forms.BooleanField(required=False, initial=True)


class NewClubForm(NewcomerForm):
    name = NameField("The club’s name")


class RenameForm(forms.Form):
    name = NameField("Name")


class ClaimForm(forms.Form):
    number = forms.IntegerField()
    agree = forms.BooleanField(required=False)


class NamesForm(forms.Form):
    names = forms.CharField(
        max_length=MEMBERS_PER_CLUB * names.LONGEST_NAME,
        error_messages={"required": "Type a name first."},
    )
    guests = forms.BooleanField(required=False)

    def clean_names(self) -> list[str]:
        typed = filter(str.strip, re.split(r"[,;\t\r\n]", self.cleaned_data["names"]))
        return list(map(checked_name, typed))


class MemberForm(forms.Form):
    name = NameField("Name")
    is_organiser = forms.BooleanField(required=False)
    is_guest = forms.BooleanField(required=False)

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data)
        self.fields["name"].initial = member.name

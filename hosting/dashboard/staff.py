"""Django's own pages for staff accounts, held to the same guards as ours."""

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group, User

from accounts_anon.admin import GuardedAdmin

admin.site.unregister([User, Group])


@admin.register(User)
class UserAdmin(GuardedAdmin[User], auth.UserAdmin[User]):
    pass


@admin.register(Group)
class GroupAdmin(GuardedAdmin[Group], auth.GroupAdmin):
    pass

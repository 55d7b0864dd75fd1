import hashlib

import factory

from accounts_anon.models import Browser, Player


def token_of(player):
    return f"{player.pk:064x}"


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player
        skip_postgeneration_save = True

    name = factory.Sequence("Player {}".format)

    @factory.post_generation
    def browser(self, *_, **__):
        token_hash = hashlib.sha256(token_of(self).encode()).hexdigest()
        Browser.objects.create(player=self, token_hash=token_hash)

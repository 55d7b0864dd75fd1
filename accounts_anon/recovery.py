"""Words to write down, which bring a player back in any browser."""

import hashlib
import re
import secrets
import unicodedata
from dataclasses import dataclass
from functools import cache

from django.db.models import Q
from django.utils import timezone
from mnemonic import Mnemonic

from accounts_anon.models import Player, RecoveryKey

WORDS_IN_A_KEY = 7  # of 2,048, which is 77 bits

# A key is looked up by its hash, so all share a salt. To change either would void every key.
_SALT = b"fifteen-two recovery key"
ROUNDS = 100_000


@cache
def word_list() -> list[str]:
    """BIP 39's: plain words, no two of which begin with the same four letters."""
    return Mnemonic("english").wordlist


@dataclass(frozen=True, slots=True)
class NewKey:
    words: list[str]
    to_confirm: str  # what `confirm` takes; nothing for a first key, which replaces none


def make_key(player: Player) -> NewKey:
    """Only its hash is kept. Any key that they had works too, until this one is confirmed."""
    words = [secrets.choice(word_list()) for _ in range(WORDS_IN_A_KEY)]
    words_hash = _hash_of(words)
    key, is_first = RecoveryKey.objects.get_or_create(
        player=player, defaults={"words_hash": words_hash}
    )
    if is_first:
        return NewKey(words, "")
    RecoveryKey.objects.filter(pk=key.pk).update(next_hash=words_hash)
    return NewKey(words, words_hash)


def confirm(player: Player, words_hash: str) -> bool:
    """Make that their only key. False if a later one has taken its place."""
    theirs = RecoveryKey.objects.filter(player=player)
    theirs.filter(next_hash=words_hash).exclude(next_hash="").update(
        words_hash=words_hash, next_hash="", made_at=timezone.now()
    )
    return theirs.filter(words_hash=words_hash).exists()


def words_in(typed: str) -> list[str]:
    """
    >>> words_in(" 1. Apple,  2. RIVER-stone")
    ['apple', 'river', 'stone']
    """
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", typed).casefold())


def owner_of(typed: str) -> Player | None:
    words_hash = _hash_of(words_in(typed))
    either = Q(words_hash=words_hash) | Q(next_hash=words_hash)
    key = RecoveryKey.objects.filter(either, player__deleted=False).first()
    return key.player if key else None


def what_is_wrong(typed: str) -> str:
    """With a key that has no owner. It says nothing that depends on anyone's key."""
    words = words_in(typed)
    if len(words) != WORDS_IN_A_KEY:
        return f"A key has {WORDS_IN_A_KEY} words, and this has {len(words)}."
    if stray := next((word for word in words if word not in word_list()), None):
        return f"No key has the word “{stray}”. Check its spelling."
    return (
        "That isn’t anyone’s key. Check the order of the words. A key that you replaced won’t work."
    )


def _hash_of(words: list[str]) -> str:
    return hashlib.pbkdf2_hmac("sha256", "".join(words).encode(), _SALT, ROUNDS).hex()

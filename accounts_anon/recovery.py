"""Words to write down, which bring a player back in any browser."""

import hashlib
import re
import secrets
import unicodedata
from functools import cache

from mnemonic import Mnemonic

from accounts_anon.models import Player, RecoveryKey

WORDS_IN_A_KEY = 7  # of 2,048, which is 77 bits

# A key is looked up by its hash, so all share a salt. To change either would void every key.
_SALT = b"fifteen-two recovery key"
_ROUNDS = 100_000


@cache
def word_list() -> list[str]:
    """BIP 39's: plain words, no two of which begin with the same four letters."""
    return Mnemonic("english").wordlist


def make_key(player: Player) -> list[str]:
    """In place of any that they had. Only its hash is kept."""
    words = [secrets.choice(word_list()) for _ in range(WORDS_IN_A_KEY)]
    RecoveryKey.objects.update_or_create(player=player, defaults={"words_hash": _hash_of(words)})
    return words


def words_in(typed: str) -> list[str]:
    """
    >>> words_in(" 1. Apple,  2. RIVER-stone")
    ['apple', 'river', 'stone']
    """
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", typed).casefold())


def owner_of(typed: str) -> Player | None:
    words_hash = _hash_of(words_in(typed))
    return Player.objects.filter(recovery_key__words_hash=words_hash, deleted=False).first()


def what_is_wrong(typed: str) -> str:
    """With a key that has no owner. It says nothing that depends on anyone's key."""
    words = words_in(typed)
    if len(words) != WORDS_IN_A_KEY:
        return f"A key has {WORDS_IN_A_KEY} words, and this has {len(words)}."
    if stray := next((word for word in words if word not in word_list()), None):
        return f"No key has the word “{stray}”. Check its spelling."
    return "That isn’t anyone’s key. Check the order of the words. Only your newest key works."


def _hash_of(words: list[str]) -> str:
    return hashlib.pbkdf2_hmac("sha256", "".join(words).encode(), _SALT, _ROUNDS).hex()

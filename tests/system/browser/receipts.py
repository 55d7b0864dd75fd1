from hashlib import sha256

from games.engine.cards import codes
from games.engine.deal import hand_seed, shuffle


def hashed(text):
    return sha256(text.encode()).hexdigest()


def check_receipt(player, seat):
    """The receipt follows from what this browser pinned, and matches all that it was shown."""
    verdict, words = player.verdict_of("Check the deals")
    assert verdict == "verified"
    assert "Not checked" not in words
    receipt, notes = player.receipt(), player.notes()
    [commitment] = receipt["commitments"]
    master, pins = commitment["house"]["seed"], notes["pins:1"]
    seeds = [each["seed"] for each in commitment["seats"]]
    assert hashed(master) == pins["house"]
    assert list(map(hashed, seeds)) == list(pins["seats"].values())
    assert seeds[seat] == pins["seed"]
    for hand in receipt["hands"]:
        number, shown = hand["n"], notes[f"shown:{hand['n']}"]
        assert hand["deck"] == codes(shuffle(hand_seed(master, number), ":".join(seeds), number))
        assert sorted(shown[f"seat-{seat}"]) == sorted(hand["dealt"][seat])
        assert shown["starter"] == [hand["starter"]]
        for other, dealt in enumerate(hand["dealt"]):
            assert set(shown["crib"] + shown[f"seat-{other}"]) >= set(dealt)
    assert receipt["hands"][-1]["scores"] == player.scores
    assert player.scores[receipt["result"]["winner"]] == int(receipt["result"]["reason"])

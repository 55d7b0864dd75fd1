import json
import sys

VALUES = dict(zip("A23456789TJQK", [*range(1, 11), 10, 10, 10], strict=True))

for line in sys.stdin:
    seen = json.loads(line)
    hand = sorted(seen["hand"], key=lambda card: VALUES[card[0]])
    if seen["decision"] == "discard":
        cards = hand[3:] if seen.get("rules") == "five-card" else hand[4:]  # the highest
    else:
        cards = hand[:1]  # The lowest card fits, if any does.
    print(json.dumps({"cards": cards}), flush=True)

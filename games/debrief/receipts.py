"""An arena's game as the site would have logged it, and so its receipt."""

from games.bots.arena import EXEC, MIX, OURS, Played
from games.engine.draws import sha256
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.receipt import Json, receipt
from games.gamelog.state import DealtBy, GameState


def as_logged(played: Played) -> GameState:
    """A log needs a seat to give the seed. That is an outside program's, or else seat 0."""
    signatures = [OURS[side].signature if side in OURS else "" for side in played.sides]
    giver = signatures.index("") if "" in signatures else 0
    seating = [
        Entry(Act.SIT, seat, "" if seat == giver else side)
        for seat, side in enumerate(played.sides)
    ]
    opening = [Entry(Act.HOUSE, value=played.master), Entry(Act.FIRST_DEALER, 0), *seating]
    opening += [Entry(Act.COMMIT, giver, sha256(MIX)), Entry(Act.OPEN, giver, MIX)]
    game = rebuild(GameState(played.rules), opening)
    for move in played.moves:
        if game.is_between_hands:
            game = extend(game, Entry(Act.READY, giver))
        game = extend(game, entry_for(move, by=signatures[move.seat]))
    return game


def receipt_of(played: Played, game: GameState) -> Json:
    players = [
        f"{'A' if seat in played.seats_of_a else 'B'} ({side.removeprefix(EXEC)})"
        for seat, side in enumerate(played.sides)
    ]
    address = f"arena/pair-{played.pair}-game-{played.game}"
    return receipt(game, players, address) | {"dealt_by": DealtBy.ARENA}

"""What makes two games the same cards, and how par plays them. Nothing here needs Django."""

from dataclasses import dataclass
from typing import Self

from games.bots.levels import VERSIONS, Level
from games.bots.seat import bot_move, random_value
from games.engine.draws import sha256
from games.engine.rules import Rules
from games.engine.view import seat_view
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, entry_for, stored_entry
from games.gamelog.state import GameState

PLAYER, COMPUTER = 0, 1  # seats

Moves = list[tuple[str, int | None, str, str]]  # entries, as they are stored


@dataclass(frozen=True, slots=True)
class SameCards:
    rules: Rules
    opponent: str  # a level's signature
    master: str
    seed: str
    first_dealer: int | None = None  # if a match settled it, with no cut

    @classmethod
    def of(cls, game: GameState, level: Level) -> Self:
        """`level` is the computer's, which may have had another version when it last moved."""
        signed = [move.by for hand in game.hands for move in hand.moves if move.by]
        [commitment] = game.commitments
        opponent = signed[-1] if signed else level.signature
        return cls(game.rules, opponent, commitment.master, commitment.mix, game.first_dealer)

    @property
    def level(self) -> Level:
        return VERSIONS[self.opponent]

    def played_by(self, level: Level) -> Moves:
        """From the first deal to the end."""
        game, made = self.after([]), Moves()
        while not game.result:
            entry = Entry(Act.READY, PLAYER) if game.is_between_hands else self._move(game, level)
            game = extend(game, entry)
            made.append((entry.act, entry.seat, entry.value, entry.by))
        return made

    def after(self, moves: Moves) -> GameState:
        stated = [] if self.first_dealer is None else [Entry(Act.FIRST_DEALER, self.first_dealer)]
        seats = [Entry(Act.SIT, PLAYER), Entry(Act.SIT, COMPUTER, self.level.name)]
        seeds = [Entry(Act.COMMIT, PLAYER, sha256(self.seed)), Entry(Act.OPEN, PLAYER, self.seed)]
        log = [Entry(Act.HOUSE, value=self.master), *stated, *seats, *seeds]
        return rebuild(GameState(self.rules), [*log, *(stored_entry(*each) for each in moves)])

    def _move(self, game: GameState, player: Level) -> Entry:
        hand, seat = game.hands[-1], game.to_move[0]
        level, view = player if seat == PLAYER else self.level, seat_view(hand.state, seat)
        return entry_for(
            bot_move(level, view, random_value(view, hand.seed, hand.mix)), level.signature
        )

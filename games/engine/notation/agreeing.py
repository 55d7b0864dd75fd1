"""What the words round some cards say, beside what a form's own boxes say."""

from collections.abc import Iterable

from games.engine.cards import NotationError
from games.engine.notation.asides import one_dealer
from games.engine.notation.typed import TypedCards


def agreed_dealer(fields: Iterable[TypedCards], box: bool | None) -> bool | None:
    """Whether the typist deals, if anything says."""
    in_words = one_dealer({field.dealer for field in fields})
    said = box if in_words is None else in_words
    if box is not None and said != box:
        whose, ticked = ("theirs", "is ticked") if box else ("yours", "is not ticked")
        raise NotationError(
            f"what you typed says that the crib is {whose}, but “You deal” {ticked}; "
            "change one of them"
        )
    return said


def agreed_scores(
    fields: Iterable[TypedCards], me: int | None, them: int | None
) -> tuple[int | None, int | None]:
    for mine, theirs in (field.scores for field in fields if field.scores):
        if me not in (None, mine) or them not in (None, theirs):
            raise NotationError(
                f"the scores typed with the cards, {mine} to {theirs}, are not those in the "
                "boxes; change one or the other"
            )
        me, them = mine, theirs
    return me, them

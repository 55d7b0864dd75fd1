"""Results files and receipts of every awkward shape, at 100 kB and at 1 MB."""

from contextlib import suppress
from functools import partial

from benchmarks.figures import quickest, report_growth
from competitions.files import results_file, spreadsheet
from verifier.receipts import reading

GAMES = "Player,Score,Opponent,Opponent score"
TOTALS = "Player,Game points,Wins,Spread"


def rows(header, row):
    """Each row is different, as `row` is given its number."""
    return lambda size: "\n".join([header, *map(row, range(size // len(row(10**5).encode())))])


RESULTS = {
    "a header of 166,000 cells": lambda size: GAMES + ",Score" * (size // 6),
    "a long row": lambda size: f"{GAMES}\nA,121,B,90" + ",x" * (size // 2),
    "one huge cell": lambda size: f"{GAMES}\n{'A' * size},121,B,90",
    "long cells": lambda size: f"{GAMES},Round" + f"\nA,121,B,90,{' 1' * (size // 20)}" * 10,
    "no header": lambda size: "a,b;c\n" * (size // 6),
    "wide titles": lambda size: ("ab," * (size // 600) + "\n") * 199,
    "quotation marks never closed": lambda size: ('a","' * (size // 800) + "\n") * 199,
    "empty rows": lambda size: GAMES + "\n" * size,
    "games, all of new names": rows(GAMES, lambda n: f"É{n},121,B{n},90"),
    "games from both cards": rows(GAMES, lambda n: "A,121,B,90" if n % 2 else "B,90,A,121"),
    "totals, all level": rows(TOTALS, lambda n: f"A{n},2,1,5"),
}


def a_card_of_accents(size):
    return (
        '{"format": 1, "hands": [{"starter": "a'
        + "\u0301" * (size // 4)
        + "\u0316" * (size // 4)
        + '"}]}'
    )


def read_results(contents):
    return results_file.read(results_file.opened(contents), results_file.Choices())


def try_reading(read, contents):
    with suppress(spreadsheet.Unreadable, reading.Unreadable):
        read(contents)


def main():
    cases = [(f"results: {what}", read_results, make) for what, make in RESULTS.items()]
    cases.append(("a receipt: a card of accents", reading.read, a_card_of_accents))
    for what, read, make in cases:
        files = (make(size).encode()[: spreadsheet.LARGEST] for size in (99_600, 996_000))
        report_growth(what, *(quickest(partial(try_reading, read, each), 3) for each in files))


if __name__ == "__main__":
    main()

"""A name of thousands of accents, which would take the square of its length to normalise."""

from contextlib import suppress

from benchmarks.figures import quickest, report_growth
from competitions import names
from competitions.files import results_file
from competitions.files.spreadsheet import Unreadable


def in_a_form(name):
    names.key_of(name)
    with suppress(names.BadName):
        names.member_name(name)


def in_a_file(name):
    with suppress(Unreadable):
        file = results_file.opened(f"Player,Game points,Wins,Spread\n{name},2,1,5".encode())
        results_file.read(file, results_file.Choices())


def main():
    sizes = ["a" + "\u0301" * each + "\u0316" * each for each in (3_200, 32_000)]
    for where, work in (("a form", in_a_form), ("a file", in_a_file)):
        spans = [quickest(lambda work=work, name=name: work(name)) for name in sizes]
        report_growth(f"a name in {where}, of 6,400 accents and of 64,000", *spans)


if __name__ == "__main__":
    main()

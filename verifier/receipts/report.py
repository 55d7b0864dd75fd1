"""What a check found."""

from dataclasses import asdict, dataclass
from enum import StrEnum

__all__ = ["Check", "Report"]


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_CHECKED = "not checked"


class Verdict(StrEnum):
    VERIFIED = "verified"
    SO_FAR = "matches so far"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Check:
    status: Status
    hand: int | None
    field: str
    detail: str

    def __str__(self) -> str:
        where = self.field if self.hand is None else f"hand {self.hand}, {self.field}"
        return f"{where}: {self.detail}"


def check(holds: bool, hand: int | None, field: str, if_so: str, if_not: str) -> Check:
    return Check(Status.PASSED if holds else Status.FAILED, hand, field, if_so if holds else if_not)


def failed(hand: int | None, field: str, detail: str) -> Check:
    return Check(Status.FAILED, hand, field, detail)


def not_checked(hand: int | None, field: str, detail: str) -> Check:
    return Check(Status.NOT_CHECKED, hand, field, detail)


def stated(field: str, claim: str) -> Check:
    return not_checked(None, field, f"stated, not proved: {claim}")


def printable(text: str, longest: int) -> str:
    """A receipt's own words could be anything, such as codes that drive a terminal."""
    return "".join(filter(str.isprintable, text[:longest])).strip()


@dataclass(frozen=True, slots=True)
class Report:
    checks: tuple[Check, ...]
    is_whole: bool = False  # whether the game is over, and had a hand
    is_damaged: bool = False  # whether its failures are only of parts lost or garbled

    @property
    def failures(self) -> list[Check]:
        return [each for each in self.checks if each.status is Status.FAILED]

    @property
    def verdict(self) -> Verdict:
        if self.failures:
            return Verdict.FAILED
        return Verdict.VERIFIED if self.is_whole else Verdict.SO_FAR

    def as_json(self) -> dict[str, object]:
        return {"verdict": self.verdict, "checks": [asdict(each) for each in self.checks]}

# ruff: noqa: E501
"""Break each rule of the game in turn, in a copy of the code, and show which test notices."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[1]
ENGINE = Path("games/engine")
TESTS = Path("tests/games/engine")
# Left out, so that each rule must have a test of its own: these two are the audit in small.
NAMED_TESTS = ["-k", "not as_frequent and not every_rank_pattern"]
# The tests of typed cards break no rule. A file's own tests go first, as they mostly notice.
OF_THE_RULES = ["turns", "forms", "pegging", "deal", "muggins", "show"]
NOT_NEEDED = shutil.ignore_patterns("system", "stored", "migrations")
AUDIT = (
    "from verifier.audit.scorer import *; "
    "raise SystemExit(3 if judge([examine(n) for n in range(SHARDS)]).problems else 0)"
)

# What is broken: the file, the right code, and the wrong.
MUTANTS = {
    "show: fifteens": ("show.py", "for size in range(2, len(cards) + 1)", "for size in (2, 3)"),
    "show: pairs": ("show.py", "first.rank == second.rank", "first.value == second.value"),
    "show: runs": ("show.py", "for run in runs)\n            break", "for run in runs)"),
    "show: double runs": ("show.py", "for run in runs)", "for run in runs[:1])"),
    "show: a flush of four": ("show.py", "() if crib else tuple(sorted(hand))", "()"),
    "show: a flush of five": ("show.py", "tuple(sorted((*hand, starter)))", "tuple(sorted(hand))"),
    "show: the crib's stricter flush": ("show.py", "() if crib else ", ""),
    "show: his nob": ("show.py", "Card(JACK, suit) for", "Card(JACK, 3 - suit) for"),
    "play: fifteen": ("pegging.py", "count == 15", "count == 16"),
    "play: thirty-one": ("pegging.py", "THIRTY_ONE, sequence, 2", "THIRTY_ONE, sequence, 1"),
    "play: a pair": ("pegging.py", "_alike(sequence)) > 1", "_alike(sequence)) > 2"),
    "play: three of a kind": ("pegging.py", "alike * (alike - 1)", "{2: 2, 3: 4, 4: 12}[alike]"),
    "play: four of a kind": ("pegging.py", "alike * (alike - 1)", "min(6, alike * (alike - 1))"),
    "play: runs": ("pegging.py", "range(len(sequence), SHORTEST_RUN - 1, -1)", "(3,)"),
    "play: the count stops at 31": ("turns.py", "count > COUNT_LIMIT", "count > 99"),
    "play: the point for a go": ("turns.py", "[-1:], 1),)", "[-1:], int(kind != Kind.GO)),)"),
    "play: last card": ("turns.py", "[-1:], 1),)", "[-1:], int(kind == Kind.GO)),)"),
    "play: no go after 31": ("turns.py", "    if count == COUNT_LIMIT:", "    if False:"),
    "play: go is owed": ("turns.py", "if owes_go or fitting", "if fitting"),
    "play: no go while a card fits": ("turns.py", "raise errors.MustPlay", "pass"),
    "play: the restart": ("turns.py", "replace(state, sequence=(), ", "replace(state, "),
    "play: the first lead": ("turns.py", "after=state.dealer)", "after=1 - state.dealer)"),
    "play: the lead after a restart": ("turns.py", "_lead(state, after=seat)", "_lead(state, after=1 - seat)"),
    "the order of the show": ("showing.py", "rules.after(state.dealer)[done]", "rules.after(1 - state.dealer)[done]"),
    "the crib is the dealer's": ("showing.py", "seat = state.dealer if", "seat = 1 - state.dealer if"),
    "the jack starter": ("turns.py", "starter.rank == JACK", "False"),
    "the win: at exactly 121": ("rules.py", "target=121", "target=122"),
    "the win: at once": ("showing.py", "counted=state.winner is None", "counted=True"),
    "the skunk lines": ("rules.py", "losing_score <= line", "losing_score < line"),
    "the deal alternates": ("state.py", "state.rules.after(state.dealer)[0]", "state.dealer"),
    "low card deals": ("deal.py", "ranks.index(min(ranks))", "ranks.index(max(ranks))"),
    "short: to 61": ("rules.py", "target=61", "target=62"),
    "short: the lurch": ("rules.py", "skunk_lines=(30,)", "skunk_lines=(31,)"),
    "five-card: three for last": ("state.py", "rules.after(dealer)[0], (Item", "dealer, (Item"),
    "five-card: only once": ("state.py", "if any(scores) or not", "if not"),
    "five-card: one count": ("turns.py", "if state.rules.one_count", "if False"),
    "three-handed: the pack's card": ("state.py", "(*self.discards, self.deal.to_crib)", "self.discards"),
    "partners: sit opposite": ("rules.py", "return seat % self.sides", "return seat * self.sides // self.seats"),
    "three or four: go is said once": ("turns.py", "state.said_go | {seat}", "frozenset({seat})"),
    "three or four: no cards, no lead": ("turns.py", "turn=holders[0]", "turn=holders[0 if state.held[state.rules.after(after)[0]] else -1]"),
    "muggins: nineteen is none": ("muggins.py", "0 if total == NINETEEN else total", "total"),
    "muggins: no more than is held": ("muggins.py", "pegged(seat, min(total, held))", "pegged(seat, total)"),
    "muggins: the excess of a claim": ("muggins.py", "OVERCLAIM, total - held", "OVERCLAIM, total"),
    "muggins: a right claim is put": ("muggins.py", "if total > held:", "if total >= held:"),
    "muggins: only what is called": ("muggins.py", "min(total, held) - claimed", "held - claimed"),
    "muggins: only what was missed": ("muggins.py", "min(total, held) - claimed", "total - claimed"),
    "muggins: a false call": ("muggins.py", "Caught(shown.seat, ", "Caught(seat, "),
    "muggins: a claim wins at once": ("muggins.py", "if state.winner is not None:", "if False:"),
}  # fmt: skip


def trial(mutant, with_audit):
    """The first test that fails with this mutant, if there is one, and whether the audit does."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("games", "tests", "verifier", "web"):
            shutil.copytree(ROOT / part, Path(folder, part), ignore=NOT_NEEDED)
        if mutant:
            file, right, wrong = mutant
            source = (ROOT / ENGINE / file).read_text()
            assert source.count(right) == 1, f"{file} must have {right!r} exactly once"
            Path(folder, ENGINE, file).write_text(source.replace(right, wrong))

        environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "300"}
        run = partial(subprocess.run, cwd=folder, env=environment, capture_output=True, text=True)
        options = ["--noconftest", "--import-mode=importlib", "--tb=no", "-rf", "--exitfirst"]
        own_first = sorted(OF_THE_RULES, key=lambda name: not mutant or f"{name}.py" != mutant[0])
        options += [TESTS / f"test_{name}.py" for name in own_first]
        tests = run([sys.executable, "-m", "pytest", *options, *NAMED_TESTS])
        assert tests.returncode in (0, 1), tests.stdout
        noticed = re.findall(r"^FAILED \S+?::(.*?)(?: - .*)?$", tests.stdout, re.MULTILINE)
        # The audit scores only the show, and imports none of the other files that are broken here.
        audited = with_audit and (not mutant or mutant[0] == "show.py")
        return noticed, audited and run([sys.executable, "-c", AUDIT]).returncode == 3


def main():
    parser = argparse.ArgumentParser(prog="make mutants", description=__doc__)
    parser.add_argument(
        "--audit", action="store_true", help="run the scorer's audit on the show's too"
    )
    with_audit = parser.parse_args().audit
    if any(trial(None, with_audit)):
        sys.exit("Something fails with no rule broken, so a failure would show nothing.")

    survivors = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        trials = pool.map(partial(trial, with_audit=with_audit), MUTANTS.values())
        for rule, (noticed, audited) in zip(MUTANTS, trials, strict=True):
            survivors += not noticed
            by = noticed[0] if noticed else "SURVIVED"
            print(f"{rule:<34}{'the audit; ' if audited else ''}{by}", flush=True)
    print(f"{len(MUTANTS)} rules broken, and {survivors} survived.")
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main()

"""Measure the site. docs/contributing/performance.md has the figures, and what each one means."""

import argparse
import subprocess
import sys

QUICK = ["scoring", "expert", "moves", "api", "watchers", "weight", "scale", "veteran", "growth"]
LONG = ["load", "mixed", "faults", "soak", "outage", "club", "coach", "offline"]
LONG += ["fairness", "grades", "given_away", "averages", "same_cards", "daily_game"]
LONG += ["calibration", "best_response"]

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", help=f"of {', '.join(QUICK + LONG)}; by default {QUICK}")
names = parser.parse_args().names or QUICK
if unknown := set(names) - {*QUICK, *LONG}:
    parser.error(f"there is no benchmark {unknown.pop()!r}")
for name in names:
    print(f"\n{name}", flush=True)
    # A process each, so that none inherits another's caches, memory or settings.
    if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        sys.exit(status)

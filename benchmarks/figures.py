import statistics
import time


def report(what, figure):
    print(f"  {what:<66} {figure}", flush=True)


def quickest(work, times=5):
    """In seconds. The least is the run that the machine disturbed least."""
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        spans.append(time.perf_counter() - start)
    return min(spans)


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def with_margin(values):
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):+.2f} ± {margin:.2f}"


def report_growth(what, usual, tenfold):
    """Both in seconds. A cost that is in step with its input grows ten times, or less."""
    report(
        what, f"{1000 * usual:.2f} ms, then {1000 * tenfold:.2f} ms: {tenfold / usual:.1f} times"
    )

"""What a roll costs in a table of 100 entries, and in one of 10,000."""

import statistics

from rig import Rig, output_of

SIZES = (100, 10_000)


def run(rig: Rig) -> None:
    program = rig.programs / "rolls"
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    for _ in range(rig.runs):
        for size in SIZES:
            times[size].append(float(
                output_of(program, size, round(rig.seconds * 1000), seconds=rig.seconds)))
    print("No server takes part in this one: it is the roll alone, with its random number.")
    medians = [statistics.median(times[size]) for size in SIZES]
    for size, median in zip(SIZES, medians):
        print(f"{size:>8,} entries: {median:,.0f} ns of CPU a roll")
    print(f"The long table takes {medians[1] / medians[0]:.2f} times as long as the short.")

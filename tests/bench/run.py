"""Runs the benchmarks. A scenario is a module with a docstring and run(rig), named in SCENARIOS."""

import argparse
import sys
import tempfile
from pathlib import Path

import holders
import tables
from rig import Failure, Rig

SCENARIOS = {"holders": holders, "tables": tables}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./mud bench", description="Runs the benchmarks.")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO",
                        help=f"any of: {', '.join(SCENARIOS)} (default: all)")
    parser.add_argument("--build", type=Path, required=True, help="the build folder")
    parser.add_argument("--scratch", type=Path,
                        help="a folder on the disk to be measured (default: the build folder)")
    parser.add_argument("--runs", type=int, default=7, help="runs of each case (default: 7)")
    parser.add_argument("--seconds", type=float, default=2, help="a run's length (default: 2)")
    args = parser.parse_args()
    for name in args.scenarios:
        if name not in SCENARIOS:
            parser.error(f"there is no scenario '{name}'; there are: {', '.join(SCENARIOS)}")
    if args.runs < 1 or not 0.001 <= args.seconds <= 600:
        parser.error("--runs must be at least 1, and --seconds from 0.001 to 600")
    return args


def main() -> None:
    args = parse_arguments()
    for name in args.scenarios or SCENARIOS:
        # Not the system's temporary folder: that is often in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(prefix="bench-", dir=args.scratch or args.build) as folder:
            rig = Rig(args.build.resolve(), Path(folder), args.runs, args.seconds)
            print(f"== {name}: {SCENARIOS[name].__doc__}")
            print(f"Medians of {rig.runs} interleaved runs of {rig.seconds:g} s, over loopback. "
                  "CPU is the server's, user plus system.")
            print("Limits are lifted, and password hashing is at its cheapest:")
            print(" ", *(f"{key}={value}" for key, value in rig.settings.items()))
            print(f"fdatasync after a small append takes {rig.sync_microseconds():,.0f} us here.")
            SCENARIOS[name].run(rig)


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        sys.exit(f"bench: {failure}")

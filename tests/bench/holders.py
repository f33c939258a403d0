"""Purchases a second by 100 connections. Ours are synced before they are confirmed."""

from functools import partial

from halls import BUY, check_tickets, with_holders
from rig import Crowd, Rig, Sample, median, verdict

BUYERS = 100
FEW, MANY, MOST = 1_000, 100_000, 1_000_000
# Long enough to hold checkpoints and new ledger files, whose cost grows with the holders.
LONG_RUN = 5


def measure_ours(rig: Rig, size: int) -> Sample:
    game = with_holders(rig, size).start()
    sample = rig.crowd_in(game).grow(BUYERS).repeat(BUYERS, LONG_RUN * rig.seconds, *BUY)
    check_tickets(rig, game, size + sample.replies)
    rig.discard(game)
    return sample


def measure_peer(rig: Rig, crowd: Crowd, size: int) -> Sample:
    crowd.repeat(1, 0.001, f"holders {size}", "ok")
    # With many holders a peer takes seconds over one round of 100, and fewer lose it nothing.
    return crowd.repeat(BUYERS if size == FEW else 10, rig.seconds, *BUY)


def run(rig: Rig) -> None:
    cases = {("Tombola", size): partial(measure_ours, rig, size) for size in (FEW, MANY, MOST)}
    for name in rig.peers:
        crowd = rig.peer(name).grow(BUYERS)
        for size in FEW, MANY:
            cases[name, size] = partial(measure_peer, rig, crowd, size)
    rate = {}
    print(f"Our runs are {LONG_RUN * rig.seconds:g} s long.")
    print(f"{'':10}{'holders':>10}{'purchases/s':>13}{'slowest':>10}{'fastest':>10}"
          f"{'CPU each':>14}")
    for (name, size), samples in rig.by_turns(cases).items():
        rates = [sample.rate for sample in samples]
        rate[name, size] = median(samples, "rate")
        print(f"{name:10}{size:10,}{rate[name, size]:13,.1f}{min(rates):10,.0f}{max(rates):10,.0f}"
              f"{median(samples, 'cpu_microseconds'):11,.1f} us")
    print("After each of our runs and a kill -9, the tickets and the ledger on disk were right.")
    for size, times in ((FEW, 15), (MANY, 1000)) if rig.peers else ():
        ratio = rate["Tombola", size] / max(rate[name, size] for name in rig.peers)
        verdict(f"{times:,} times the best peer at {size:,}", f"{ratio:,.1f}", ratio >= times)
    ratio = rate["Tombola", MOST] / rate["Tombola", FEW]
    verdict(f"at {MOST:,}, 0.8 of our rate at {FEW:,}", f"{ratio:.2f}", ratio >= 0.8)

"""10,000 players: their memory, their cost when idle, and their waits at a command a second."""

import time
from functools import partial

from halls import BUY, LOOK, SAY, lay_out
from rig import ROOM_SIZE, Crowd, Rig, Sample, median, resident_kib, verdict

PLAYERS = 10_000
IDLE_SECONDS = 5


def paced(rig: Rig, crowd: Crowd, bought: str) -> Sample:
    crowd.begin_pace(PLAYERS, 2 * rig.seconds, 1000, 70, *LOOK, 15, "move", "Exits:",
                     10, BUY[0], bought, 5, *SAY)
    return crowd.result()


def kib_each(crowd: Crowd) -> float:
    before = resident_kib(crowd.pid)
    return (resident_kib(crowd.grow(PLAYERS).pid) - before) / PLAYERS


def run(rig: Rig) -> None:
    game = lay_out(rig.game(), PLAYERS // ROOM_SIZE).start()
    ours = rig.crowd_in(game)
    kib = kib_each(ours)
    verdict("at most 6 KiB of resident memory each", f"{kib:.2f} KiB", kib <= 6)
    time.sleep(1)
    ours.begin_pace(1, IDLE_SECONDS, 1000, 100, *LOOK)
    idle = ours.result()
    print(f"  Idle, the server uses {idle.cpu_seconds / idle.seconds:.3%} of a core.")

    floor = rig.floor(idle.last_bytes).grow(PLAYERS)
    waits = rig.by_turns({"Tombola": partial(paced, rig, ours, BUY[1]),
                          "floor": partial(paced, rig, floor, "")})
    print(f"70% look, 15% moves, 10% buy, 5% say, in runs of {2 * rig.seconds:g} s:")
    for name, samples in waits.items():
        print(f"  {name}: median {median(samples, 'median') * 1000:.2f} ms, "
              f"p99 {median(samples, 'p99') * 1000:.2f} ms "
              f"(worst run {max(each.p99 for each in samples) * 1000:.2f} ms)")
    p99 = median(waits["Tombola"], "p99")
    verdict("p99 under 5 ms", f"{p99 * 1000:.2f} ms", p99 < 0.005)
    print(f"  After those runs it has {resident_kib(ours.pid) / 1024:.1f} MiB in all.")

"""The longest wait of 25 other players, who look and buy, while something heavy goes on."""

import time
from collections.abc import Callable
from functools import partial

from halls import BUY, DAEMON, LOOK, lay_out, with_holders
from rig import ROOM_SIZE, Failure, Game, Rig, Sample, harness, median, names, verdict

HOLDERS, LOGINS = 100_000, 200
SECONDS = 2.5


def checkpoint(game: Game, admin: harness.Client) -> None:
    before = (game.save / DAEMON).stat().st_ino
    harness.eventually(lambda: (game.save / DAEMON).stat().st_ino != before, "a checkpoint")


def draw(game: Game, admin: harness.Client) -> None:
    admin.do("raffle draw bench")
    admin.hear("is drawn")


def cancel(game: Game, admin: harness.Client) -> None:
    admin.expect("raffle cancel bench", "You cancel")


def read_board(game: Game, admin: harness.Client) -> None:
    admin.do("goto village/raffle_shop")
    for _ in range(20):
        admin.expect("read board bench", "Sold")


def log_in(game: Game, admin: harness.Client) -> None:
    """Each hash is at the full default cost, so they go on for longer than the watch."""
    for name in names("comer", LOGINS):
        game.connect().write(f"create {name} {harness.PASSWORD}\r\n".encode())


def watch(rig: Rig, event: Callable[[Game, harness.Client], None]) -> Sample:
    game = with_holders(rig, HOLDERS).start(checkpoint_seconds=1 if event is checkpoint else 600)
    admin = game.admin()
    if event is log_in:
        rig.crowd_in(game).grow(ROOM_SIZE)
        game.restart(password_memory_kib=None)
    crowd = rig.crowd_in(game).grow(ROOM_SIZE, "connect" if event is log_in else "create")
    # A closed raffle refuses a purchase, which is an answer too.
    crowd.begin_pace(ROOM_SIZE, SECONDS, 25, 90, *LOOK, 10, BUY[0], "")
    time.sleep(0.3)
    began = time.monotonic()
    event(game, admin)
    if time.monotonic() - began > SECONDS - 0.3:
        raise Failure(f"{event.__name__} outlasted the watch")
    sample = crowd.result()
    rig.discard(game)
    return sample


def with_disk(rig: Rig, is_slow: bool) -> Callable[[], Sample]:
    game = lay_out(rig.game(), 2)
    if is_slow:
        game.environment["LD_PRELOAD"] = str(rig.programs / "libslow_sync.so")
    lookers = rig.crowd_in(game.start()).grow(ROOM_SIZE)
    buyers = rig.crowd_in(game)
    for name in names("other", ROOM_SIZE):
        buyers.order("join", f"create {name} benchmark", "seat 0")
    buyers.settle()

    def measure() -> Sample:
        buyers.begin_pace(ROOM_SIZE, rig.seconds, 100, 100, *BUY)
        lookers.begin_pace(ROOM_SIZE, rig.seconds, 25, 100, *LOOK)
        if is_slow != (buyers.result().median >= 0.02):
            raise Failure("purchases did not wait as the disk should make them")
        return lookers.result()

    return measure


def run(rig: Rig) -> None:
    events = {"a checkpoint": checkpoint, "a draw": draw, "a cancel": cancel,
              "reading the board": read_board, f"{LOGINS} logins at once": log_in}
    print(f"There are {HOLDERS:,} holders. The logins use the full password hash.")
    for name, samples in rig.by_turns({name: partial(watch, rig, event)
                                       for name, event in events.items()}).items():
        longest, worst = median(samples, "longest"), max(each.longest for each in samples)
        verdict(f"{name}: under 50 ms", f"{longest * 1000:.1f} ms (worst run {worst * 1000:.1f})",
                worst < 0.05)

    print("A look, in a room where others are buying:")
    waits = rig.by_turns({"as it is": with_disk(rig, False), "20 ms": with_disk(rig, True)})
    for name, samples in waits.items():
        print(f"  sync {name}: median {median(samples, 'median') * 1e6:.0f} us, "
              f"p99 {median(samples, 'p99') * 1e6:.0f} us")
    ratio = median(waits["20 ms"], "median") / median(waits["as it is"], "median")
    verdict("no slower with slow syncs, within a tenth", f"{ratio:.2f}", ratio <= 1.1)

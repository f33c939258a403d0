"""The longest wait of 8 players, who look and buy, under default limits while others misbehave."""

import os
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import cycle

from halls import BUY, LOOK, lay_out
from rig import Failure, Game, Rig, Sample, harness, median, mischief, verdict

PLAYERS, PERIOD_MS, SECONDS = 8, 64, 3
Case = Callable[[Game, harness.Client], AbstractContextManager[None]]

TOP = """thing { short = "a top", functions = {
  spin = function() while true do end end,
  seek = function(self) while true do present("no such thing", environment(self)) end end,
  compare = function()
    local a, b = ("\\0"):rep(60000), ("\\0"):rep(60001)
    while true do local _ = a < b end
  end,
} }"""


def gang_of(game: Game) -> list[harness.Client]:
    return [game.create(name, mischief.ADDRESS) for name in mischief.NAMES]


@contextmanager
def typing(imps: list[harness.Client],
           next_line: Callable[[harness.Client], str]) -> Iterator[None]:
    with mischief.Gang(imps, next_line) as gang:
        yield
    if gang.lost or not gang.answers:
        raise Failure(f"the gang had {gang.answers} answers, and lost {len(gang.lost)} links")


def long_looks(game: Game, admin: harness.Client) -> AbstractContextManager[None]:
    imps = gang_of(game)
    for imp in imps * 50:
        imp.expect("drop 1 gold", "You drop")
    return typing(imps, lambda _: mischief.LONG_LOOK)


def pellets(game: Game, admin: harness.Client) -> AbstractContextManager[None]:
    mischief.make(admin, "gear/pellet", 800, "here")
    lines = {name: cycle(["get all", "drop all"]) for name in mischief.NAMES}
    return typing(gang_of(game), lambda imp: next(lines[imp.name]))


def chatter(game: Game, admin: harness.Client) -> AbstractContextManager[None]:
    return typing(gang_of(game), lambda _: mischief.LONG_CHAT)


def everything(game: Game, admin: harness.Client) -> AbstractContextManager[None]:
    mischief.make(admin, "gear/pellet", 2000, "here")
    dice = random.Random(1)
    return typing(gang_of(game), lambda _: mischief.costly_line(dice))


def ten_thousand_things(game: Game, admin: harness.Client) -> AbstractContextManager[None]:
    mischief.make(admin, "gear/pellet", 10_000, "here")
    lines = cycle(["get all", "drop all", "look"])
    return typing([game.create("impa", mischief.ADDRESS)], lambda _: next(lines))


@contextmanager
def guesses(game: Game, admin: harness.Client) -> Iterator[None]:
    def guess() -> None:
        for _ in range(110 * SECONDS):
            client = game.connect(mischief.ADDRESS)
            client.write(b"connect merlin wrong password\n")
            time.sleep(1 / 110)
            mischief.hang_up_rudely(client)

    thread = threading.Thread(target=guess)
    thread.start()
    game.login("merlin")
    yield
    thread.join()


@contextmanager
def hooks(function: str, game: Game, admin: harness.Client) -> Iterator[None]:
    mischief.make(admin, "gear/pellet", 1000, "here")
    admin.expect('eval local top = clone_object("lab/top", here) '
                 f'for _ = 1, 300 do call_out(top, "{function}", 1) end', "Done")
    yield
    if "past its budget" not in game.log():
        raise Failure("the hooks did not run")


def watch(rig: Rig, case: Case) -> Sample:
    game = lay_out(rig.game(), 1)
    game.write_area("lab/top", TOP)
    admin = game.start(**mischief.DEFAULT_LIMITS).admin()
    crowd = rig.crowd_in(game).grow(PLAYERS)
    os.sync()  # or the first purchase would wait for the new game's own files
    with case(game, admin):
        crowd.begin_pace(PLAYERS, SECONDS, PERIOD_MS, 70, *LOOK, 30, *BUY)
        sample = crowd.result()
    rig.discard(game)
    return sample


def run(rig: Rig) -> None:
    cases: dict[str, Case] = {
        "16 repeat a look of 4 KB over 800 dropped coins": long_looks,
        "16 get and drop 800 pellets": pellets,
        "16 chat in lines of 4 KB": chatter,
        "16 send random costly lines among 2,000 pellets": everything,
        "one gets, drops and looks among 10,000 things": ten_thousand_things,
        "110 wrong passwords a second, each hung up on": guesses,
        "300 call_outs loop for ever": partial(hooks, "spin"),
        "300 call_outs loop on present()": partial(hooks, "seek"),
        "300 call_outs compare long strings": partial(hooks, "compare"),
    }
    for name, samples in rig.by_turns({name: partial(watch, rig, case)
                                       for name, case in cases.items()}).items():
        longest, worst = median(samples, "longest"), max(each.longest for each in samples)
        verdict(f"{name}: under 50 ms", f"{longest * 1000:.1f} ms (worst run {worst * 1000:.1f})",
                worst < 0.05)

"""Confirmed purchases a second, in a raffle with few holders and in one with many."""

import itertools
import shutil
import statistics
from pathlib import Path
from string import ascii_lowercase

from rig import Failure, Rig, Sample

SIZES = (1_000, 100_000)
DAEMON = "daemons/raffle.o"


def names(prefix: str, count: int) -> list[str]:
    endings = itertools.product(ascii_lowercase, repeat=4)
    return [prefix + "".join(ending) for ending in itertools.islice(endings, count)]


BUYERS = names("buyer", 100)


def make_buyers(rig: Rig) -> Path:
    """A save folder in which each buyer stands in the shop, rich, and holds one ticket."""
    with rig.game() as game:
        admin = game.start().admin()
        admin.expect("raffle create bench cost=1 duration=7d pool=potion", "bench")
        for name in BUYERS:
            buyer = game.create(name)
            buyer.do("east")
            buyer.expect("buy 1 bench", "You buy")
            buyer.quit()
            admin.expect(f"grant {name} 1000000000 gold", "You grant")
        game.stop()
        return shutil.copytree(game.save, rig.scratch / "buyers")


def add_holders(rig: Rig, buyers: Path, size: int) -> Path:
    """A copy with `size` holders. The buyers come last, where a linear search would show."""
    save = shutil.copytree(buyers, rig.scratch / f"holders-{size}")
    start, first = '"tickets":([', f'"{BUYERS[0]}":'
    others = "".join(f'"{name}":1,' for name in names("holder", size - len(BUYERS)))
    text = rig.scratch / "raffle.txt"
    text.write_text(
        rig.tombola("dump", save / DAEMON).replace(start + first, start + others + first))
    rig.tombola("load", text, save / DAEMON)
    return save


def measure(rig: Rig, save: Path, size: int) -> Sample:
    with rig.game(save) as game:
        sample = rig.load(game.start(), BUYERS, "buy 1 bench", "You buy")
        # After a kill, only what the server had already written can count.
        game.crash().stop()
        tickets = game.dump(DAEMON)["raffles"]["bench"]["tickets"]
    bought = sum(tickets.values()) - size
    if (len(tickets), bought) != (size, sample.replies):
        raise Failure(f"{sample.replies:,} purchases among {size:,} holders were confirmed, "
                      f"but the disk has {bought:,} among {len(tickets):,}")
    return sample


def run(rig: Rig) -> None:
    print(f"{len(BUYERS)} connections, each with one `buy` outstanding.")
    buyers = make_buyers(rig)
    saves = {size: add_holders(rig, buyers, size) for size in SIZES}
    samples: dict[int, list[Sample]] = {size: [] for size in SIZES}
    for turn in range(rig.runs):
        for size in reversed(SIZES) if turn % 2 else SIZES:
            samples[size].append(measure(rig, saves[size], size))

    print(f"\n{'holders':>9}{'purchases/s':>13}{'slowest':>10}{'fastest':>10}{'CPU each':>12}")
    medians = []
    for size in SIZES:
        rates = [sample.rate for sample in samples[size]]
        cpu = statistics.median(sample.cpu_microseconds for sample in samples[size])
        medians.append(statistics.median(rates))
        print(f"{size:9,}{medians[-1]:13,.0f}{min(rates):10,.0f}{max(rates):10,.0f}{cpu:9.1f} us")
    print(f"\nRatio, {SIZES[-1]:,} holders to {SIZES[0]:,}: {medians[-1] / medians[0]:.2f}")
    print("After every run and a kill -9, the tickets on disk equalled the purchases confirmed.")

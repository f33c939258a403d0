"""CPU for a `look` and a `say`, 25 to a room, each connection with one outstanding."""

from functools import partial

from halls import LOOK, SAY, lay_out
from rig import Rig, median, verdict

CASES = (("look", 100, LOOK), ("say", 100, SAY), ("look", 1000, LOOK))


def run(rig: Rig) -> None:
    ours = rig.crowd_in(lay_out(rig.game(), 40).start()).grow(100)
    look_bytes = ours.repeat(1, 0.01, *LOOK).last_bytes
    print(f"A look is {look_bytes} bytes.")
    crowds = {"Tombola": ours, "floor": rig.floor(look_bytes)}
    crowds.update({name: rig.peer(name) for name in rig.peers})
    for verb, count, command in CASES:
        samples = rig.by_turns({
            name: partial(crowd.grow(count).repeat, count, rig.seconds, *command)
            for name, crowd in crowds.items()})
        cpu = {name: median(each, "cpu_microseconds") for name, each in samples.items()}
        print(f"{verb}, {count:,} connections:",
              ", ".join(f"{name} {each:.1f} us" for name, each in cpu.items()))
        to_floor = cpu["Tombola"] / cpu["floor"]
        to_peer = max((cpu["Tombola"] / cpu[name] for name in rig.peers), default=None)
        figure = f"{to_floor:.2f} of the floor" + (f", {to_peer:.2f} of the best peer" if to_peer
                                                   else "")
        if verb == "look":
            verdict("at most 1.3 of the floor", figure, to_floor <= 1.3)
        else:
            verdict("at most 1.3 of the floor, or 0.6 of the best peer", figure,
                    to_floor <= 1.3 or (to_peer or 1) <= 0.6)

"""The benchmarks' world: a ring of halls that sell tickets, and a raffle with many holders."""

import shutil

from rig import Failure, Game, Rig, names

DAEMON = "daemons/raffle.o"
LOOK, SAY, BUY = ("look", "Exits:"), ("say good luck, everybody", ""), ("buy 1 bench", "You buy")
SEAT = """function(_, player, number)
  give_currency(player, 1000000000, "gold", "seated")
  move_object(player, find_object("halls/" .. number))
end"""
# With 25 in it, a look is 511 bytes, as it is on the servers that we compare with.
HALL = """room {
  inherit = "raffle/shop",
  short = "A draughty hall",
  long = "Benches run the length of the hall, and everybody on them is holding a ticket up to the "
      .. "light, as if that might help. A drum turns on the stage.",
  actions = { seat = %s },
  exits = { east = "halls/%d", west = "halls/%d" },
}"""


def lay_out(game: Game, halls: int) -> Game:
    """The stock areas stay, but for their raffles. Newcomers start in a hall, and `seat N`."""
    (game.areas / "raffles.lua").write_text(
        'raffle "bench" { cost = 1, duration = "7d", pool = { "potion" }, repeats = true }')
    for number in range(halls):
        east, west = (number + 1) % halls, (number - 1) % halls
        game.write_area(f"halls/{number}", HALL % (SEAT, east, west))
    game.write_area("village/square", HALL % (SEAT, 0, 0))
    return game


def with_holders(rig: Rig, count: int, halls: int = 4) -> Game:
    """Not yet started. So many who are not playing hold a ticket each."""
    made = rig.scratch / f"holders-{count}"
    if not made.exists():
        game = lay_out(rig.game(), 1).start()
        game.stop()
        tickets, text = '"tickets":([', rig.scratch / "raffle.txt"
        holders = "".join(f'"{name}":1,' for name in names("holder", count))
        text.write_text(rig.tombola("dump", game.save / DAEMON).replace(tickets, tickets + holders))
        rig.tombola("load", text, game.save / DAEMON)
        shutil.rmtree(game.save / "ledger")
        game.start().stop()
        shutil.copytree(game.save, made)
    return lay_out(rig.game(made), halls)


def check_tickets(rig: Rig, game: Game, wanted: int) -> None:
    """After a kill, only what the server had already written can count."""
    game.kill()
    rig.tombola("check", "--save", game.save)
    game.start().stop()
    found = sum(game.dump(DAEMON)["raffles"]["bench"]["tickets"].values())
    if found != wanted:
        raise Failure(f"{wanted:,} tickets were confirmed, but the disk has {found:,}")

"""A month of raffles in London, across the night when the clocks go forward and two kills."""

import calendar
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from harness import flat, tombola
from play import DAY, HOUR, buy, files_in, gold, jump
from small_world import carried

LONDON = ZoneInfo("Europe/London")
# Summer time begins on Sunday 31 March.
START = calendar.timegm((2030, 3, 18, 12, 0, 0))
FRIDAYS = [(3, 22), (3, 29), (4, 5), (4, 12), (4, 19)]
ERRAND = """thing { short = "the postmistress", fixed = true,
  on_talk = function(self, player)
    if quest_solve(player, "errand", 1) then give_tickets(player, "friday", 1, "errand") end
  end }
quest "errand" { title = "An errand", steps = { { text = "Talk to her.", hint = "Talk." } } }"""


def at_eight(month, day):
    return int(datetime(2030, month, day, 20, tzinfo=LONDON).timestamp())


class Season:
    def __init__(self, game):
        self.game = game
        game.write_area("village/postmistress", ERRAND)
        (game.areas / "raffles.lua").unlink()
        game.set_time(START)
        self.merlin = game.start(timezone="Europe/London").admin()
        self.merlin.do("east")
        for name in "ann", "bob", "cyd":
            setattr(self, name, game.create(name))
            getattr(self, name).do("east")
            self.merlin.do(f"grant {name} 950 gold")
        self.noted = {}

    def kill(self, until=None):
        self.game.kill()
        self.game.check()
        if until:
            self.game.set_time(until)
        self.game.start()
        for name in "merlin", "ann", "bob", "cyd":
            setattr(self, name, self.game.login(name))

    def note(self, raffle):
        """The commitment that a player sees while the round runs."""
        board = flat(self.ann.do(f"read board {raffle}"))
        number = int(re.search(r"round (\d+)", board)[1])
        self.noted[raffle, number] = re.search(r"[Cc]ommitment\D{0,40}?([0-9a-f]{64})", board)[1]

    def record(self, raffle, number):
        return self.bob.expect(f"proof {raffle} {number}", "signature")

    def pass_friday(self, number):
        eight = at_eight(*FRIDAYS[number - 1])
        self.note("friday")
        assert "friday raffle is drawn" not in jump(self.game, self.ann, eight - 60)
        assert f"round {number} of the friday raffle is drawn" in jump(self.game, self.ann, eight)


def test_a_month(new_game):
    season, game = Season(new_game), new_game
    merlin, ann, bob, cyd = season.merlin, season.ann, season.bob, season.cyd
    merlin.expect('raffle create friday cost=10 draws="Friday 8pm" repeat=yes pool=potion '
                  'title="Friday night"', "20:00 GMT")

    # The first week: a cheat is voided, and a quest's ticket wins.
    buy(cyd, 30, "friday")
    receipt = cyd.expect("receipt friday", "stamp")
    merlin.expect("raffle void friday cyd too many cousins", "30")
    assert gold(cyd) == 1000
    merlin.do("clone village/postmistress")
    ann.expect("talk postmistress;tickets", "Quest complete", "friday")
    season.pass_friday(1)
    record = season.record("friday", 1)
    assert "void cyd 30" in record and "entry ann 1 32" in record and "winner 1 ann" in record
    (game.folder / "receipt").write_text(receipt)
    assert not tombola("verify", "-", "--receipt", game.folder / "receipt", stdin=record).returncode
    ann.expect("claim", "You claim")
    assert gold(ann) == 1000

    # The second: a 50/50, with a kill while the pot is full.
    merlin.expect("raffle create half cost=7 duration=3 days pool=pot:50", "has started")
    buy(ann, 3, "half")
    buy(bob, 4, "half")
    buy(bob, 2, "friday")
    season.kill()
    merlin, ann, bob, cyd = season.merlin, season.ann, season.bob, season.cyd
    ann.expect("read board half", "24 gold")
    season.note("half")
    assert "half raffle is drawn" in jump(game, ann, at_eight(3, 22) + 3 * DAY + HOUR)
    ann.do("claim half")
    bob.do("claim half")
    assert gold(ann) + gold(bob) == 2000 - 49 - 20 + 24
    season.pass_friday(2)

    # The third: the clocks have gone forward, and a donated sword goes in a sell-out.
    assert at_eight(4, 5) - at_eight(3, 29) == 7 * DAY - HOUR
    ann.expect("read board friday", "20:00 BST")
    merlin.expect("raffle create sword cost=5 duration=20d stock=6 pool=potion", "has started")
    merlin.do("clone rare/blade")
    merlin.expect("raffle add sword long odds", "Long Odds")
    season.note("sword")
    buy(ann, 4, "sword")
    bob.expect("buy 3 sword", "2", absent=["You buy"])
    buy(bob, 2, "sword")
    ann.hear("sword raffle is drawn")
    assert " sold-out" in season.record("sword", 1)
    buy(cyd, 1, "friday")
    season.pass_friday(3)

    # The fourth falls due while the server is down, and the fifth is on time again.
    buy(ann, 1, "friday")
    season.note("friday")
    season.kill(until=at_eight(4, 12) + DAY)
    merlin, ann, bob = season.merlin, season.ann, season.bob
    assert "winner 1 ann" in season.record("friday", 4)
    season.pass_friday(5)

    for player in ann, bob:
        player.do("claim")
    assert sum("Long Odds" in line for line in carried(ann) + carried(bob)) == 1
    merlin.expect("i", "You are carrying nothing")
    ann.expect("read board friday history", "22 Mar 2030", "5 Apr 2030", "Cyd")

    assert files_in(game, "draws") == sorted(f"draws/{name}/{n}" for name, n in season.noted)
    for (raffle, number), commitment in season.noted.items():
        verdict = tombola("verify", "-", stdin=season.record(raffle, number))
        assert verdict.returncode == 0 and commitment in verdict.stdout, verdict.stderr
    game.stop()
    game.check()

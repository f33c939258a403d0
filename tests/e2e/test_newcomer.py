from harness import tombola


def test_a_newcomer_dips_buys_wins_and_claims_once_with_a_crash_at_every_step(game, wizard):
    wizard.expect("raffle create fete cost=3 duration=1h pool=gold:500", "has started")
    ann = game.create("ann")
    ann.expect("dip", "Elias")
    ann.expect("small", "2 tries left")
    gold = ann.score()["gold"]

    ann = game.crash().login("ann")
    assert "2 tries left" in ann.greeting
    ann.do("leave")
    ann.do("east")
    ann.expect("read board", "fete", "500 gold")
    ann.expect("buy 2 fete", "You buy 2 tickets")

    ann = game.crash().login("ann")
    assert ann.score()["gold"] == gold - 6
    game.admin().do("raffle draw fete")
    ann.hear("Ann wins 500 gold")

    ann = game.crash().login("ann")
    assert "You have won 500 gold" in ann.greeting
    assert tombola("verify", "-", stdin=ann.do("proof fete")).returncode == 0
    ann.expect("claim", "You claim 500 gold")

    ann = game.crash().login("ann")
    ann.expect("claim", "nothing to claim", absent=["You claim"])
    assert ann.score()["gold"] == gold + 494
    game.stop()
    game.check()

"""Logging in, passwords, ranks, and the one body that each character has."""

from harness import PASSWORD, eventually

WIZARD_COMMANDS = [
    "raffle list", "grant ann 5 gold", "config cost 1", "callouts", "newday", "stat me",
    "goto village/raffle_shop", "clone prizes/potion", "dest potion",
]
ADMIN_COMMANDS = ["promote ann", "demote merlin", "shutdown"]


def test_a_newcomer_is_led_through_and_comes_back_the_same_way(game):
    client = game.connect()
    client.expect("aNN", "Ann is a new name", "New password:")
    client.expect(PASSWORD, "again:")
    client.expect("something else", "differ", "New password:")
    client.do(PASSWORD)
    client.expect(PASSWORD, "Exits:")
    shop = client.do("east").splitlines()[0]
    client.quit()

    client = game.connect()
    client.expect("ANN", "Password:")
    client.expect(PASSWORD.upper(), "wrong password", "Password:")
    client.expect(PASSWORD, "Welcome back, Ann", shop)


def test_one_line_logins_say_what_is_wrong(game, ann):
    client = game.connect()
    client.expect(f"CREATE Ann {PASSWORD}", "taken")
    client.expect(f"connect bob {PASSWORD}", "no character called Bob")
    client.expect("connect ann", "NAME PASSWORD")
    client.expect("connect ann wrong password", "wrong password", "Name:")
    client.expect(f"  Connect  ANN  {PASSWORD}", "Exits:")


def test_a_name_is_2_to_20_letters(game):
    client = game.connect()
    for name in ["a", "a" * 21, "../x", "ann2", "an-n", "zoë", "%s%n"]:
        client.expect(f"create {name} {PASSWORD}", "2 to 20 letters")
        client.expect(name, "2 to 20 letters")
    client.expect(f"create me {PASSWORD}", "cannot be a name")
    game.create("Al")
    game.create("z" * 20)
    game.stop()
    assert sorted(file.stem for file in game.save.glob("players/*")) == ["al", "z" * 20]


def test_a_password_is_8_to_256_bytes_and_every_byte_counts(game):
    client = game.connect()
    for password in ["x" * 7, "x" * 257, "é" * 129]:
        client.expect(f"create ann {password}", "8 to 256 bytes")
    client.expect("create ann éééé", "Exits:")
    game.connect().expect("create bob " + "x" * 256, "Exits:")
    client = game.connect()
    client.expect("connect bob " + "x" * 255 + "y", "wrong password")
    client.expect("connect bob " + "x" * 256, "Exits:")


def test_wrong_guesses_are_throttled_for_a_while(new_game):
    new_game.skip(0)
    new_game.start().create("ann").quit()
    new_game.create("bob").quit()
    guesser = new_game.connect()
    guesser.write(b"connect ann wrong password\n" * 9)
    assert guesser.until_closed().count("the wrong password") == 5
    new_game.connect().expect(f"connect ann {PASSWORD}", "Wait", absent=["Exits:"])
    new_game.login("bob")
    new_game.skip(60)
    new_game.login("ann")


def test_guesses_side_by_side_are_throttled_too(game, ann):
    guessers = [game.connect() for _ in range(10)]
    for guesser in guessers:
        guesser.write(b"connect ann wrong password\n")
    assert sum("Wait" in guesser.reply() for guesser in guessers) == 5


def test_a_changed_password_survives_a_crash(game, ann):
    ann.do("password")
    ann.expect("wrong password", "as it was")
    ann.do("password")
    ann.expect(PASSWORD, "New password:")
    ann.expect("short", "8 to 256")
    ann.do("battery staple")
    ann.expect("battery stable", "differ")
    ann.do("battery staple")
    ann.expect("battery staple", "is changed")

    client = game.crash().connect()
    client.expect(f"connect ann {PASSWORD}", "wrong password")
    client.expect("connect ann battery staple", "Exits:")


def test_a_password_change_that_is_left_half_done_changes_nothing(game, ann):
    for line in ["password", PASSWORD, "battery staple"]:
        ann.do(line)
    game.login("ann").expect("look", "Exits:")
    game.restart().login("ann")


def test_no_password_is_logged_shown_or_saved(game, wizard):
    client = game.connect()
    shown = ""
    for line in ["create ann swordfish1", "password", "swordfish2", "password", "swordfish1",
                 "swordfish3", "swordfish3", "password swordfish4", "connect ann swordfish3"]:
        shown += client.do(line)
    client = game.connect()
    for line in ["connect ann swordfish5", "conect ann swordfish3", "connect swordfish3 ann",
                 "swordfish3", "ann", "swordfish6"]:
        shown += client.do(line)
    game.kill()
    assert "wrong password for ann" in game.log()
    assert "swordfish" not in shown + game.log()
    assert not [file for file in game.save.rglob("*")
                if file.is_file() and b"swordfish" in file.read_bytes()]


def test_secrets_are_hidden_from_stat_and_from_scripts(new_game):
    new_game.write_area("lab/glass", """thing { short = "a glass", actions = {
        peek = function(_, player) tell(player, player.password) end,
        forge = function(_, player) player.password = "" end,
        mint = function(_, player) player.gold = 1000 end,
        scry = function(_, player, name) log(tostring(find_object("daemons/raffle")[name])) end,
    } }""")
    wizard = new_game.start().admin()
    wizard.do("clone lab/glass")
    wizard.expect("stat merlin", "password <secret>", absent=["argon2"])
    wizard.expect("peek", "secret", absent=["argon2"])
    wizard.expect("forge", "secret")
    wizard.expect("mint", "cannot set")
    wizard.expect("scry seeds", "secret")
    shown = "".join(wizard.do("stat daemons/raffle").split())
    new_game.stop()
    seeds = new_game.dump("daemons/raffle.o")["seeds"]
    assert seeds and not [seed for seed in seeds.values() if seed in shown + new_game.log()]
    assert new_game.dump("players/merlin.o")["password"].startswith("$argon2id$")


def test_the_setup_code_makes_one_admin(game, ann, bob):
    stale = game.admin_code
    ann = game.restart().login("ann")
    ann.expect(f"setup {stale}", "not the admin code")
    ann.expect(f"setup {game.admin_code}", "now an admin")
    game.login("bob").expect(f"setup {game.admin_code}", "already has an admin")
    assert game.admin_code not in game.log()
    assert game.crash().admin_code is None
    game.login("ann").expect("who", "[admin] Ann")


def test_wizards_commands_are_refused_to_players_and_logged(game, wizard, ann):
    for line in WIZARD_COMMANDS + ADMIN_COMMANDS:
        ann.expect(line, "only")
        assert f"ann lacks the rank for: {line}" in game.log()
    assert ann.score()["gold"] == 50


def test_whatever_a_wizard_orders_is_logged(game, wizard, ann):
    for line in WIZARD_COMMANDS:
        wizard.do(line)
        assert f"admin merlin: {line}" in game.log()


def test_ranks_go_up_and_down_and_the_last_admin_stays(game, wizard, ann):
    wizard.expect("demote merlin", "last admin")
    wizard.expect("demote ann", "already")
    wizard.expect("promote ann king", "no rank")
    wizard.expect("promote ann", "wizard")
    ann.expect("stat here", "village/square")
    for line in ADMIN_COMMANDS:
        ann.expect(line, "admins only")
    wizard.expect("promote ann", "admin")
    ann.expect("demote merlin player", "rank of player")
    wizard.expect("stat here", "wizards only")
    ann.write(b"shutdown\n")
    assert "shutting down" in wizard.until_closed()
    assert game.wait() == 0


def test_somebody_who_is_away_can_be_promoted_and_demoted(game, wizard, ann):
    ann.quit()
    wizard.expect("promote nobody", "no character")
    wizard.expect("promote ANN", "wizard")
    wizard.expect("who", absent=["Ann"])
    ann = game.crash().login("ann")
    ann.expect("stat here", "village/square")
    ann.quit()
    game.admin().expect("demote ann", "player")
    game.crash().login("ann").expect("stat here", "wizards only")


def test_a_dropped_link_or_a_second_login_finds_the_same_body(game, wizard, ann):
    wizard.do("grant ann prize potion")
    belongings = game.login("ann").do("inventory")
    assert "somewhere else" in ann.until_closed()
    assert belongings.count("potion") == 1
    game.clients[-1].close()
    wizard.hear("lost the link")
    wizard.expect("who", "Ann (link-dead)")
    assert game.login("ann").do("inventory") == belongings
    wizard.expect("who", "2 players", absent=["link-dead"])


def test_a_link_dead_body_leaves_in_the_end_with_all_it_has(game, wizard, ann):
    wizard.do("config linkdead_seconds 0")
    wizard.do("grant ann 7 gold")
    ann.close()
    eventually(lambda: "1 player " in wizard.do("who"), "the body to leave")
    assert game.login("ann").score()["gold"] == 57


def test_of_those_who_race_for_a_name_one_gets_it(game):
    racers = [game.connect() for _ in range(6)]
    for number, racer in enumerate(racers):
        racer.write(b"create ann password%d\n" % number)
    replies = [racer.reply() for racer in racers]
    [winner] = [number for number, reply in enumerate(replies) if "taken" not in reply]
    game.crash().connect().expect(f"connect ann password{winner}", "Exits:")


def test_a_name_taken_while_a_password_is_chosen_is_not_overwritten(game):
    slow = game.connect()
    slow.do("ann")
    slow.do("battery staple")
    game.create("ann").quit()
    slow.expect("battery staple", "taken", "Name:")
    game.login("ann")


def test_logins_side_by_side_make_one_body(game, wizard, ann):
    ann.quit()
    racers = [game.connect() for _ in range(6)]
    for racer in racers:
        racer.write(f"connect ann {PASSWORD}\n".encode())
    assert all("Exits:" in racer.reply() for racer in racers)
    wizard.expect("who", "2 players", absent=["link-dead"])

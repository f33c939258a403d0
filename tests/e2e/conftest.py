import pytest
from harness import Game, assert_no_sanitizer_report


@pytest.fixture
def new_game(tmp_path):
    """A game that has not started. If it is running at the end, it must stop cleanly,
    with its books balanced."""
    game = Game(tmp_path)
    yield game
    try:
        if game.process:
            game.stop()
            game.check()
    finally:
        if game.process:
            game.process.kill()
        for holder in game.reserved:
            holder.close()
    if (tmp_path / "log").exists():
        assert_no_sanitizer_report(game.log())


@pytest.fixture
def game(new_game):
    return new_game.start()


@pytest.fixture
def wizard(game):
    return game.admin()


@pytest.fixture
def ann(game):
    return game.create("ann")


@pytest.fixture
def bob(game):
    return game.create("bob")

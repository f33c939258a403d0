"""`split`, `trim` and `regexp`."""

import pytest
from small_world import start_small
from test_sandbox import assert_each_fails

WORLD = {"village/square": """room {
  short = trim("  Square ") .. split("a, of", ",")[2] .. regexp("no. 12", [[ \\d+]]) }"""}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def test_what_they_give(wizard):
    for line, shown in {
        r'split(" get  all\tcoins\n")': '({ "get", "all", "coins", })',
        'split("  ")': "({ })",
        'split(",a,,b,", ",")': '({ "", "a", "", "b", "", })',
        'split("a.*b.*c", ".*")': '({ "a", "b", "c", })',
        'split("", ",")': '({ "", })',
        r'trim("\t a b \n"), trim("  "), trim("à")': '"a b", "", "à"',
        r'regexp("bet 25 on red", [[^bet (\d+) on (\w+)$]])': '"25", "red"',
        r'regexp("bet 25", [[\d+]])': '"25"',
        r'regexp("bet", [[\d+]])': "nil",
        'regexp("b", "(a)?(b)(c)?")': '"", "b", ""',
        'regexp("CAFÉ!", "(?i)café(.)"), regexp("é", "^.$")': '"!", "é"',
        r'regexp("\xff ok", "[a-z]+")': '"ok"',
        'regexp("", "")': '""',
    }.items():
        assert wizard.do(f"eval {line}").splitlines()[0] == f"= {shown}"


def test_they_work_while_a_file_loads(wizard):
    wizard.expect("look", "Square of 12")


def test_a_mistake_says_why(new_game):
    assert_each_fails(new_game, {
        "regexp('a', 'x(a')": "after 3 bytes: missing closing parenthesis",
        "regexp('a', '\\xff')": "UTF-8",
        "regexp('a', ('a'):rep(1001))": "at most 1000 bytes",
        "regexp('a', ('(a)'):rep(33))": "at most 32 groups",
        "regexp('a')": "string expected",
        "split('a', '')": "separator is empty",
        "trim(self)": "string expected, got object",
        "trim(self.kept)": "string expected, got table",
    })

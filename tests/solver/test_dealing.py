import hashlib
from collections import Counter
from itertools import product
from unittest.mock import Mock

import pytest

from hanoilab import HanoiError, LimitError, Position, Rules, deal, solve
from hanoilab.solver import both_ends, dealing, numbering, three_pegs
from tests import oracle


def spelled(solutions):
    return [f"{one.puzzle.start} {one.puzzle.goal} {one.length}" for one in solutions]


def test_a_seed_gives_what_it_gave_when_dealing_was_released():
    """Never edit these, nor the digests below: people's published results rest on them."""
    assert spelled(deal(range(3, 5), count=2, seed="pilot")) == [
        "3/2/1 //3,2,1 5",
        "3//2,1 //3,2,1 7",
        "4,2,1/3/ //4,3,2,1 11",
        "/4,2/3,1 //4,3,2,1 13",
    ]


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({"disks": range(1, 9), "count": 30}, "74e3af2a7a4c31db"),
        ({"disks": 200, "count": 3, "seed": "塔"}, "0803a9a051085e35"),
        (
            {"disks": range(1, 6), "count": 20, "goal": "random", "pegs": 5, "seed": 0},
            "275f66f8a1020e96",
        ),
        (
            {"disks": 12, "count": 9, "minimum": range(100, 104), "rules": "cyclic"},
            "c92179807dfcfcd2",
        ),
        ({"disks": 5, "count": 20, "minimum": 17}, "88b6cb730309719e"),
        ({"disks": 7, "count": 9, "minimum": 6, "goal": "random", "pegs": 4}, "e7d67d51f70bb680"),
    ],
)
def test_every_kind_of_deal_gives_what_it_gave_when_released(options, digest):
    text = "\n".join(spelled(deal(**options)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("goal", [None, "B", "random"])
@pytest.mark.parametrize(("pegs", "rules"), [(3, "classic"), (3, "cyclic"), (4, "adjacent")])
def test_each_minimum_is_what_a_search_finds(pegs, rules, goal):
    dealt = list(deal(range(1, 6), count=4, pegs=pegs, rules=rules, goal=goal))
    assert [one.puzzle.disks for one in dealt] == sorted([*range(1, 6)] * 4)
    for one in dealt:
        distances = oracle.distances_to(one.puzzle.goal.places, oracle.pairs_of(rules, pegs))
        assert one.length == distances[one.puzzle.start.places] > 0


def test_the_goal_is_the_last_peg_or_as_given_or_random():
    def goals(*disks, **options):
        return {str(one.puzzle.goal) for one in deal(*disks, count=20, **options)}

    assert goals(3, pegs=4) == {"///3,2,1"}
    assert goals(goal=Position.parse("3/1/2")) == {"3/1/2"}
    assert len(goals(6, goal="random")) > 15


def test_more_puzzles_or_more_sizes_leave_the_others_as_they_were():
    wide = spelled(deal(range(4, 8), count=5, seed=7))
    assert spelled(deal(6, count=3, seed="7")) == wide[10:13]
    assert not set(spelled(deal(7, count=5, seed=8))) & set(wide)


def test_no_puzzle_comes_again_while_others_are_left():
    dealt = spelled(deal(3, count=52))
    assert len(set(dealt[:26])) == len(set(dealt[26:])) == 3**3 - 1


def test_every_disk_is_as_likely_on_one_peg_as_on_another():
    starts = (one.puzzle.start.places for one in deal(12, count=900))
    counts = Counter(place for start in starts for place in enumerate(start))
    assert len(counts) == 36
    assert all(240 < count < 360 for count in counts.values())


@pytest.mark.parametrize(
    ("options", "minimum"),
    [
        ({"disks": 6}, range(60, 64)),
        ({"disks": 30}, range(10, 21)),
        ({"disks": 16}, range(40_000, 40_001)),
        ({"disks": 9, "goal": "random", "rules": "cyclic"}, range(50, 60)),
        ({"disks": 8, "pegs": 4}, range(4, 7)),
    ],
)
def test_a_range_of_minimums_is_met_however_rare_it_is(options, minimum):
    dealt = list(deal(count=5, minimum=minimum, **options))
    assert len(set(spelled(dealt))) == 5
    assert all(one.length in minimum for one in dealt)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "how many disks"),
        ({"disks": range(3)}, "at least 1 disk"),
        ({"disks": range(5, 2)}, "empty"),
        ({"disks": range(1, 10**12)}, "10,000 disks"),
        ({"disks": range(1, 19), "pegs": 4}, "up to 15 disks fit"),
        ({"disks": 4, "goal": "3//2,1"}, "has 3 disks"),
        ({"disks": 3, "count": -1}, "0 to 100,000 puzzles"),
        ({"disks": 3, "minimum": 0}, "from 1 up"),
        ({"disks": 3, "minimum": range(1, 7, 2)}, "steps of 1"),
        ({"disks": range(3, 9), "minimum": 8}, "No puzzle of 3 disks under these rules needs 8"),
        ({"disks": 13, "pegs": 4, "minimum": 200}, "a whole tower needs 97"),
    ],
)
def test_a_deal_that_cannot_be_is_refused_before_its_first_puzzle(options, cause):
    with pytest.raises(HanoiError, match=cause):
        deal(**options)


@pytest.mark.parametrize(
    "options", [{"disks": "3..5"}, {"disks": 3, "minimum": (2, 5)}, {"disks": 3, "seed": None}]
)
def test_an_argument_of_the_wrong_type_is_told_the_right_one(options):
    with pytest.raises(TypeError, match=r"number or (a range|text), not"):
        deal(**options)


def test_a_range_that_no_try_meets_is_given_up():
    longest = max(oracle.distances_to((2,) * 3, oracle.pairs_of("cyclic", 3)).values())
    with pytest.raises(LimitError, match="had a minimum in that range"):
        next(deal(3, rules="cyclic", minimum=longest + 1))


@pytest.mark.parametrize("goal", ["///6,5,4,3,2,1", "6,1/4/5,2/3"])
@pytest.mark.parametrize("rules", ["classic", "cyclic", "adjacent"])
def test_on_more_pegs_the_longest_puzzle_is_dealt_and_a_longer_one_refused(rules, goal):
    places = Position.parse(goal).places
    distances = oracle.distances_to(places, oracle.pairs_of(rules, 4))
    longest = max(distances.values())
    length, number = both_ends.furthest_from(places, Rules.parse(rules, 4))
    assert length == distances[numbering.places_of(number, 6, 4)] == longest
    with pytest.raises(LimitError, match=f"that was found needs {longest} moves"):
        next(deal(goal=goal, rules=rules, minimum=longest + 1))
    (dealt,) = deal(goal=goal, rules=rules, minimum=longest)
    assert distances[dealt.puzzle.start.places] == longest


@pytest.mark.parametrize(
    "options",
    [
        {"disks": 11, "pegs": 4, "rules": "adjacent", "minimum": 100_000},
        {"disks": 11, "pegs": 4, "rules": "adjacent", "minimum": 100_000, "goal": "random"},
        {
            "disks": 3_000,
            "rules": "cyclic",
            "minimum": range(solve(3_000, rules="cyclic").length * 2, 3**3_000),
        },
    ],
)
def test_a_range_that_is_too_high_is_refused_after_few_tries(monkeypatch, options):
    tries = Mock(wraps=dealing.solve_puzzle)
    monkeypatch.setattr(dealing, "solve_puzzle", tries)
    with pytest.raises(LimitError):
        next(deal(**options))
    assert 0 < tries.call_count < 200


@pytest.mark.parametrize("rules", oracle.connected_rule_sets())
def test_no_two_positions_are_further_apart_than_the_dealer_assumes(rules):
    pairs = oracle.pairs_of(rules, 3)
    furthest = max(
        max(oracle.distances_to(goal, pairs).values()) for goal in product(range(3), repeat=4)
    )
    assert furthest <= three_pegs.most_moves(4, Rules.parse(rules, 3), {})


@pytest.mark.parametrize(("disks", "pegs"), [(5, 4), (4, 5), (3, 6)])
def test_no_two_positions_are_further_apart_than_two_towers(disks, pegs):
    pairs = oracle.pairs_of("classic", pegs)
    from_a_tower = oracle.distances_to((0,) * disks, pairs)
    # The pegs are all alike, so the smallest two disks need only be tried on the first two.
    goals = [goal for goal in from_a_tower if goal[0] == 0 and goal[1] < 2]
    furthest = max(max(oracle.distances_to.__wrapped__(goal, pairs).values()) for goal in goals)
    assert furthest == from_a_tower[(1,) * disks]


def test_the_rarest_minimum_on_more_pegs_is_dealt():
    (dealt,) = deal(9, pegs=4, minimum=41)
    assert (dealt.length, dealt.puzzle.start.is_tower()) == (41, True)


def test_a_low_range_is_met_though_it_takes_closing_in_on_the_smallest_disks():
    (dealt,) = deal(300, minimum=range(10, 21))
    assert 10 <= dealt.length <= 20


def test_a_distinct_deal_is_the_same_until_it_would_repeat():
    assert spelled(deal(3, count=52, distinct=True)) == spelled(deal(3, count=26))
    assert len(list(deal(range(1, 4), count=5, minimum=1, distinct=True))) == 2 * 3


def test_every_puzzle_of_a_small_minimum_is_found_among_the_most_disks():
    near = oracle.distances_to((2,) * 4, oracle.pairs_of("classic", 3))
    wanted = {places + (2,) * 9_996 for places, moves in near.items() if moves == 5}
    dealt = deal(10_000, count=9, minimum=5, distinct=True)
    assert sorted(one.puzzle.start.places for one in dealt) == sorted(wanted)


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({"disks": 12, "pegs": 4, "minimum": range(5, 11)}, "9453cab7bfc9fc0a"),
        (
            {"disks": 3_000, "goal": "random", "rules": "cyclic", "minimum": range(90, 99)},
            "bf5f27747502481b",
        ),
    ],
)
def test_a_range_that_closing_in_misses_is_met_and_always_by_the_same_puzzles(options, digest):
    dealt = list(deal(count=4, **options))
    for one in dealt:
        start, goal = one.puzzle.start.places, one.puzzle.goal.places
        assert start[8:] == goal[8:]
        assert (
            oracle.distances_to(goal[:8], one.puzzle.rules.pairs)[start[:8]] in options["minimum"]
        )
    assert hashlib.sha256("\n".join(spelled(dealt)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("rules", oracle.connected_rule_sets())
def test_no_minimum_is_likelier_than_the_dealer_assumes_when_it_skips_closing_in(rules):
    for goal in (0,) * 7, (2,) * 7, (0, 1, 2, 2, 1, 0, 1):
        distances = oracle.distances_to(goal, oracle.pairs_of(rules, 3))
        assert max(Counter(distances.values()).values()) <= 2 * 2**7

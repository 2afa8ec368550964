import csv
import re
from itertools import count

import pytest

from hanoilab.budget import Budget, within
from hanoilab.formats.links import seal
from hanoilab.game.challenges import replayed, seal_challenge
from hanoilab.game.games import game_at
from hanoilab.game.runs import play
from hanoilab.teaching.assignments import HandIn, Program, read_task, seal_hand_in
from hanoilab.teaching.marking.links import mark_links
from hanoilab.teaching.marking.tables import class_tables
from hanoilab.teaching.worksheet import WorksheetOptions, worksheet
from hanoilab.trainer.questions import Kind, Question
from hanoilab.trainer.results import Answer

RUN = play(game_at("disks=3"), "hABuACABCBACBABCAC")


def sheet(*options, **named):
    return worksheet(WorksheetOptions(*options, **named))


def test_the_same_options_give_the_same_sheet_from_any_process(hanoi, tmp_path):
    options = ["--level", 6, "--questions", 8, "--seed", "7b"]
    assert hanoi("worksheet", *options, "-o", tmp_path / "a.html").returncode == 0
    assert (tmp_path / "a.html").read_text() == sheet(6, 8, "7b") != sheet(6, 8, "7c")


def test_each_version_has_its_own_questions_pictures_and_key():
    html = sheet(5, 6, "<b>", [Kind.POSITION], versions=3)
    sheets = re.findall(r'<article class="sheet">.*?</article>', html, re.DOTALL)
    assert len({tuple(re.findall("aria-label=.*?>", one)) for one in sheets}) == 3
    assert (html.count("<svg"), html.count('class="key"'), html.count("In all:")) == (18, 3, 18)
    assert "Set <bdi>&lt;b&gt;</bdi>" in html


def test_the_key_answers_the_sheets_questions():
    key = sheet(9, 6, kinds=[Kind.TOWER]).split("Key to")[1]
    found = re.findall(r'"answer">([\d,]+)<.*?tower of (\d+) disks', key)
    assert [int(answer) for answer, _ in found] == [2 ** int(disks) - 1 for _, disks in found] != []


def test_a_sheet_that_cannot_be_made_is_refused(hanoi, tmp_path):
    assert "kind of question" in hanoi("worksheet", "--kind", "cube").err
    assert "from 1 to 200" in hanoi("worksheet", "--questions", 0).err
    assert "could not be written" in hanoi("worksheet", "-o", tmp_path / "no" / "a.html").err


def test_links_are_found_among_other_text_and_a_bad_one_spoils_only_its_row():
    game = seal_challenge(RUN, 61_000, "=Pupil 1", "Week 2")
    answers = [
        Answer(Question(Kind.TOWER, n), guess, 1000) for n, guess in [(3, 7), (4, 16), (3, 8)]
    ]
    answers.append(Answer(Question(Kind.DISK, 3, 1), None, 500))
    result = seal_hand_in(HandIn("Pupil 2", "Week 2", [(read_task("questions=4"), answers)]))
    text = f"Hi! <http://a.test/#{game}>, http://b.test/#{game[:-9]}"
    text += f" and (http://c/teach#{result}). #{game}"
    marking = mark_links(text)
    played, damaged, drilled = marking.rows()
    assert (played.moves, played.over_minimum, played.undos, played.hints, played.seconds) == (
        "8",
        "1",
        "1",
        "1",
        61,
    )
    assert (damaged.type, "cut off" in damaged.status) == ("unreadable", True)
    assert (drilled.score, drilled.score_by_kind) == ("1 of 4", "tower 1 of 3, disk 0 of 1")
    assert drilled.commonest_mistake == "That is 2^n: the minus one is missing."
    assert next(csv.DictReader(marking.as_csv(()).splitlines()))["name"] == "'=Pupil 1"


def test_a_score_without_its_run_is_marked_unconfirmed():
    (row,) = mark_links("#" + seal_challenge(RUN, 1, score_only=True)).rows()
    assert "unconfirmed" in row.status


def test_a_link_that_mail_has_wrapped_is_still_marked():
    token = seal_challenge(RUN, 1)
    (row,) = mark_links(
        f"> http://a.test/#{token[:40]}\n> {token[40:90]}\n> {token[90:]}\nthanks"
    ).rows()
    assert row.moves == "8"


def test_links_past_the_work_allowed_are_left_for_another_table_even_if_the_work_was_in_vain():
    unfinished = {"game": "disks=3", "actions": "ABBA" * 50_000}
    tokens = [
        seal_challenge(RUN, 1),
        *(seal("challenge", unfinished | {"ms": n}) for n in range(9)),
    ]
    consulted = count()
    with within(Budget(is_spent=lambda: next(consulted) > 250)):
        first, *rest = mark_links(" ".join(f"#{token}" for token in tokens)).rows()
    assert (first.moves, "has not" in rest[0].status) == ("8", True)
    assert ["mark it apart" in row.status for row in rest] == [False] * 2 + [True] * 7


@pytest.mark.parametrize("level", [1, 2, 3, 30])
def test_versions_differ_at_every_level(level):
    sheets = re.findall(
        r'<article class="sheet">.*?</article>', sheet(level, 4, versions=6), re.DOTALL
    )
    assert len({re.sub(r"Version \d+", "", one) for one in sheets}) == 6


def hand_in(name, actions, guess):
    game, drill = read_task("disks=3"), read_task("questions=2")
    answers = [Answer(Question(Kind.TOWER, 3), guess, 1000)]
    tasks = [(game, replayed(game, actions, 5000) if actions else None), (drill, answers)]
    return "#" + seal_hand_in(HandIn(name, "Week 1", tasks))


@pytest.mark.parametrize("paste", ["{0}-Pupil {1}", "{0}{1}", "http://a.test/{0}http://a.test/{1}"])
def test_links_are_read_with_anything_hard_against_them(paste):
    marking = mark_links(paste.format(hand_in("A", "", 7), hand_in("B", "", 7)))
    assert ([link.name for link in marking.links], marking.problems) == (["A", "B"], [])


def test_a_link_wrapped_with_spaces_at_the_ends_of_its_lines_is_read():
    link = hand_in("A", "", 7)
    wrapped = " \r\n".join(link[at : at + 30] for at in range(0, len(link), 30))
    assert [one.token for one in mark_links(wrapped).links] == [link[1:]]


@pytest.mark.parametrize(
    "line", ["http://a.test/?disks=3&assignment=W", "mine: a.test/hanoi/teach#", "a.test/go?c4&W"]
)
def test_a_line_that_looks_like_a_hand_in_but_holds_no_result_is_reported(line):
    (problem,) = mark_links(f"Sent 3/4, see http://school.test/news\n{line}").problems
    assert (problem.puzzle, "holds no result" in problem.status) == (line, True)


def test_the_table_is_pupils_by_tasks_with_the_mistakes_that_they_share():
    perfect = "ACABCBACBABCAC"
    links = [hand_in("b", perfect, 8), hand_in("A", "", 8), hand_in("C", perfect, 3)]
    (table,) = class_tables(mark_links(" ".join([*links, hand_in("B", perfect, 7)])).links)
    assert [
        (row.name, row.is_repeat, *(cell.gist for cell in row.cells)) for row in table.pupils
    ] == [
        ("A", False, "Not done", "0 of 2; stopped after 1"),
        ("b", False, "Perfect, 7 moves", "0 of 2; stopped after 1"),
        ("B", True, "Perfect, 7 moves", "1 of 2; stopped after 1"),
        ("C", False, "Perfect, 7 moves", "0 of 2; stopped after 1"),
    ]
    (shared,) = table.mistakes
    assert (shared.task, shared.text[0], shared.names) == (2, ("That is 2", "n"), ["A", "b"])


def test_a_fuller_hand_in_joins_the_earlier_one_and_a_cut_link_says_whose_it_is():
    early, late = hand_in("A", "", 7), hand_in("A", "ACABCBACBABCAC", 7)
    marking = mark_links(f"{late}\n{early}\nPupil 4: http://a.test/{hand_in('B', '', 8)[:-9]}")
    ((row,),) = (table.pupils for table in class_tables(marking.links))
    assert row.cells[0].gist == "Perfect, 7 moves"
    assert marking.problems[0].puzzle.startswith("Pupil 4: result-2-")


@pytest.mark.parametrize("seed", "12345")
def test_a_sheet_asks_for_no_number_twice_where_there_are_others(seed):
    answers = re.findall(r'"answer">([\d,]+)<', sheet(13, 10, seed, [Kind.ADJACENT, Kind.POSITION]))
    assert (len(answers), answers.count(f"{3**12 - 1:,}") <= 1) == (10, True)


def test_a_long_sheet_mixes_its_kinds_evenly_to_the_end():
    sheet = worksheet(WorksheetOptions(level=6, questions=60)).partition('class="key"')[0]
    questions = sheet.split("<li>")[1:]
    for third in questions[:20], questions[20:40], questions[40:]:
        assert 4 <= sum("these" in question for question in third) <= 7


def test_one_pupils_later_program_takes_their_row_in_whatever_order_the_links_come():
    def link(source, written, by):
        tasks = [(read_task("exercise=loop"), Program(source, written))]
        return "#" + seal_hand_in(HandIn("A", "Week 1", tasks, "", by))

    links = [link("late", 2, "one"), link("early", 1, "one"), link("other", 3, "two")]
    (table,) = class_tables(mark_links(" ".join(links)).links)
    assert [(row.cells[0].program.source, len(row.tokens)) for row in table.pupils] == [
        ("late", 2),
        ("other", 1),
    ]


def test_links_with_no_id_share_a_table_only_if_their_tasks_are_the_same_too():
    other = "#" + seal_hand_in(HandIn("B", "Week 1", [(read_task("disks=4"), None)]))
    tables = class_tables(mark_links(f"{hand_in('A', '', 7)} {other} {hand_in('C', '', 7)}").links)
    assert [[row.name for row in table.pupils] for table in tables] == [["A", "C"], ["B"]]

"""Programs that never end, or that try what they may not. They aim only at our own servers."""

import json

import pytest

from tests.browser.acting import button
from tests.browser.coding import editor, run, typed
from tests.server import FileServer
from tests.teaching.lab.programs import REACHING, USUAL, hanoi

# Filling all of it in small pieces takes about as long as a program may run.
MOST_MEMORY = "bytearray(18 * 10**7)"


def test_runaway_programs_are_stopped_and_explained_and_the_page_goes_on(page):
    page.goto("/code?exercise=recursion")
    for body, said in [
        ("while True:\n    try: n += 1\n    except BaseException: pass", "lines 2 to 3"),
        ("while True: print([n] * 999)", "far too much"),
        ("held = [bytearray(10**7) for _ in range(99)]", "all the memory"),
        (f"held = [{MOST_MEMORY}]\nwhile True: held.append([n] * 99)", "all the memory"),
        ("while True: open(str(n := n + 1), 'w').write('x' * 10**6)", "only so much to files"),
        ("file = open('x', 'wb'); file.seek(10**9); file.write(b'x'); file.close()", "to files"),
        ("import os; os._exit(0)", "Python itself stopped"),
    ]:
        verdict, diagnosis = run(page, hanoi(body))
        assert (verdict, said in diagnosis, typed(page)) == ("failed", True, hanoi(body))
    editor(page).fill("while True: pass")
    button(page, "Run").click()
    button(page, "Stop").click()
    assert run(page, USUAL)[0] == "passed"


@pytest.mark.parametrize("kind", ["server", "file_server"])
def test_a_program_reaches_neither_the_network_nor_the_sites_storage(
    browser, request, kind, tmp_path
):
    # A profile of its own, since the browser logs each refusal as an error.
    with browser.new_context() as context, FileServer(tmp_path) as listener:
        page = context.new_page()
        page.goto(f"{request.getfixturevalue(kind).url}/code?exercise=free")
        run(page)  # A first Python sees the worker only through Pyodide's stand-in for it.
        run(page, f"URL = {json.dumps(listener.url)}" + REACHING)
        assert page.locator("#output").text_content().splitlines() == [
            *("origin null", "request NetworkError", "database SecurityError"),
            *("caches absent", "storage absent"),
            *("events tried", "socket tried", "fetch tried"),
        ]
        page.wait_for_timeout(500)
        assert listener.asked == []


def test_a_program_cannot_pass_by_saying_so_nor_leave_anything_for_the_next(page):
    page.goto("/code?exercise=recursion")
    forged = """
import builtins, recorder
builtins.left_behind = open("/tmp/left", "w").write("x")
report = '{"ending": "passed", "moves": "", "output": "", "steps": []}'
recorder.Recorder._written = lambda *_, **__: report
"""
    assert run(page, forged + hanoi("print('passed')"))[0] == "failed"
    clean = (
        "import builtins, os\nassert not (hasattr(builtins, 'left_behind') or os.listdir('/tmp'))\n"
    )
    assert run(page, clean + USUAL)[0] == "passed"
    page.reload()
    assert run(page)[0] == "passed"


def test_a_later_page_starts_its_sandbox_from_the_first_ones_memory(page):
    """A Python that starts afresh hashes text in a way of its own."""
    printed = []
    for _ in range(2):
        page.goto("/code?exercise=free")
        run(page, "print(hash('a'))")
        printed.append(int(page.locator("#output").text_content()))
    assert printed[0] == printed[1]

"""A real Chromium. A script error or a request to another origin fails the test that caused it."""

from collections import defaultdict
from itertools import product

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.server import HOST

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
# Whatever would otherwise be taken from this machine.
SETTINGS = {"locale": "en-GB", "timezone_id": "UTC"}
OURS = f"http://{HOST}:", "http://127.0.0.1:", "blob:", "data:"
LONG = 90_000
"""For whatever waits for Python to start."""
THRIFT = [
    # With every core at work, more processes and threads only add messages between them.
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Optimising Python's WebAssembly takes longer than a test then runs it.
    "--js-flags=--liftoff-only",
]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        assert path, "The browser tests need Chromium: run make test, or set CHROMIUM to its path."
        flags = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
            *THRIFT,
        ]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def profiles():
    """By their options. They outlast a test, with their files and their snapshot of Python."""
    return defaultdict(list)


@pytest.fixture
def profile(browser, profiles, server, file_server):
    """Make a page for someone with no records, or with `is_new` one who has never been here."""
    used, own, faults = set(), [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        # Chromium itself logs each refusal and lost connection, which some tests cause on purpose.
        page.on(
            "console",
            lambda line: (
                line.type == "error"
                and not line.text.startswith("Failed to load resource")
                and faults.append(line.text)
            ),
        )
        # No other host has an address here, so a request to one fails.
        page.on("requestfailed", lambda sent: sent.url.startswith(OURS) or faults.append(sent.url))

    def make(port=server.port, *, language="", is_new=False, **options):
        options = SETTINGS | options | {"base_url": f"http://{HOST}:{port}/{language}"}
        alike = own if is_new else profiles[repr(options)]
        context = None if is_new else next((one for one in alike if not one.pages), None)
        if context is None:
            alike.append(context := browser.new_context(**options))
        if context not in used:
            context.on("page", watch)
            used.add(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        # Playwright cannot take back a clock that some test has set.
        if page.evaluate("'__pwClock' in window"):
            alike.remove(context)
            own.append(context)
            return make(port, language=language, **options)
        session = context.new_cdp_session(page)
        for used_port, name in product({server.port, file_server.port, port}, [HOST, "127.0.0.1"]):
            kinds = "local_storage,service_workers,cache_storage"
            origin = f"http://{name}:{used_port}"
            session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        return page

    yield make
    for context in used:
        context.remove_listener("page", watch)
        for page in context.pages:
            page.close()
    for context in own:
        context.close()
    assert faults == []


@pytest.fixture
def page(profile):
    return profile()


@pytest.fixture
def phone(profile):
    return profile(**PHONE)

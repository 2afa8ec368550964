"""Every limit of the product. docs/limits.md states them for users."""

from typing import NamedTuple


class Most(NamedTuple):
    """On a request's field: the most characters or items, or the largest whole number from 0."""

    size: int


MAX_DISKS = 10_000
MIN_PEGS = 3
MAX_PEGS = 8

MAX_SEARCH = 4**17
"""Positions of a puzzle that the library and the command line search."""
MAX_SEARCH_BYTES = 500_000_000
"""What one search may hold. It is counted, not measured, so every machine stops at one point."""
SURE_CLASSIC_DISKS = {4: 15, 5: 12, 6: 11, 7: 10, 8: 9}
SURE_DISKS = {4: 13, 5: 11, 6: 10, 7: 9, 8: 8}
"""By pegs, under classic rules and under any: the hardest that we can find need half of it."""
MAX_WEB_SEARCH = 4**12
"""Positions of a puzzle that is searched for a web request."""
MAX_QUICK_SEARCH = 4**10
"""Positions of a puzzle whose every distance is kept: for a game, or to find a wasted move."""

MAX_DEALT = 100_000
"""Puzzles of one size in a deal."""
MAX_DEALING_TRIES = 20_000
"""At one puzzle whose minimum is in a range. It decides what is dealt, so it never changes."""
MAX_ANIMATED_DISKS = 64
MAX_ANIMATED_MOVES = 1_023
MAX_NOTEBOOK_MOVES = 255
"""A longer solution is not animated unasked."""

MAX_PAGE_DISKS = 64
MIN_SCRAMBLE_DISKS = 3
MAX_GAME_DISKS = 10
MAX_GAME_PEGS = 5

MAX_ADDRESS_DISKS = 1_000
"""Disks spelled out one by one in an address."""
MAX_PAGE_MOVES = 10_000
MAX_SENT_MOVES = 3**12
"""To the solver page. It asks only on more pegs, and for no more than 12 disks take on three."""
MAX_COPIED_MOVES = 2**16
MAX_DOWNLOAD_MOVES = 2**20

MAX_BODY_BYTES = 10_000_000
MAX_UPLOAD_FIELDS = 500_000
"""Bytes of JSON that may come with an upload of the full size."""
MAX_JSON_BYTES = 2_000_000
"""A page's request, apart from its upload. Read into memory, JSON can take 45 times its size."""
MAX_JSON_BRACKETS = 1_000_000
"""Lists and objects in a body for /api, which may be of any size up to MAX_BODY_BYTES."""
MAX_REQUEST_SECONDS = 4
"""Of a server's processor, for one request by a page."""
MAX_TYPED = 100_000
"""Characters in a field, or in the query of a page's address."""
MAX_LIST_BYTES = 64_000_000
"""A move list that has to be held whole, because it does not stream."""

MAX_DIGITS = 6_000
"""Digits in a typed number. The longest answer, 3^10000 - 1, has 4,772."""

MAX_RUN_ACTIONS = 100_000
"""Moves, undos and hints in one run. The longest game, 10 disks on neighbouring pegs, is 59,048."""
MAX_MILLISECONDS = 10**12
MAX_NAME = 60
MAX_LINK_LENGTH = 1_800
"""Characters in a challenge link that holds its run. Chat apps cut longer ones."""
MAX_QR_BYTES = 1_500
MAX_LINK_BYTES = 2_000_000
"""What a challenge or result link may unpack to."""
MAX_TASKS = 8
MAX_MARKED_LINKS = 500
MAX_CSV_RUNS = 500
"""Runs that the scores page has written as CSV at a time."""

MAX_LEVEL = 10**9
MAX_QUESTIONS = 200
"""Questions on a worksheet, in an assignment or in a judgement."""
MAX_DRILL_ANSWERS = 10_000
"""The latest answers that a drill's summary covers."""
MAX_VERSIONS = 50
MIN_OPTIONS = 2
MAX_OPTIONS = 9
MIN_CLOCK_PERCENT = 10
MAX_CLOCK_PERCENT = 1_000
MAX_QUESTION_DISKS = 100_000
"""Disks over all the questions of a set of worksheets, or of an assignment."""
MAX_MAP_DISKS = 6

MAX_PROGRAM = 20_000
"""Characters in a program of the code lab."""
MAX_PROGRAM_SECONDS = 5
"""For one case."""
MAX_PROGRAM_OUTPUT = 1_000_000
"""Characters that it prints, with 8 for each call of `move`, over all the cases."""
MAX_PROGRAM_WRITES = 100_000
"""Calls of `move` and pieces printed, in one case."""
MAX_PROGRAM_MEGABYTES = 256
MAX_RECORDED_STEPS = 10_000
JUDGED_STEPS = 7_000
"""Shared among the cases. Small ones keep all their steps, and those are what show a bug."""
MAX_CASES = 50
MAX_CLASS_FILES = 2_000
"""Files that the marking table is given at a time, outside zips."""
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SERVER_UNPACKED_BYTES = 50_000_000
MAX_ZIP_FILES = 50_000
MAX_ZIP_DEPTH = 3
MAX_ZIP_PATH = 500
MAX_BUILD_SECONDS = 120
MAX_MARKED_OUTPUT = 64_000_000
"""Bytes from one run of `hanoi mark`."""

STREAMING_MOVES = 100_000
"""A report holds only so many of a list's moves."""
MAX_HELD_MOVES = 1_000_000
"""Moves and other lines, in a text that does not stream."""
MAX_REREAD_BYTES = 12_000_000
"""How much of a streaming list is kept, in case it has to be read whole after all."""
MAX_TAGS = 10_000
MAX_SHAPES = 50_000
"""Differently worded lines."""
MAX_LINE = 2_000_000
"""Characters in a line of words that does not stream."""
MAX_TEMPLATE = 1_000
"""Characters in a template, and in a line that is to fit one."""

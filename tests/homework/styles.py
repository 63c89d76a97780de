"""Breadth-first search in many styles, each with every slip that a beginner makes."""

HOPS = "HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]\n"

# A style leaves gaps for the slips. IS_NEW and MARK stand for its reached set, and TAKE for how
# it takes a pad. Every style calls the pad taken (a, b), and the pad that it hops to (c, d).
STYLES = {
    "a deque of triples": """
def min_knight_moves(x, y):
    todo, seen, taken = deque([(0, 0, 0)]), {(0, 0)}, 0
    while todo:
        a, b, hops = todo.TAKE(popleft()|pop())
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for u, v in HOPS:
            c, d = a + u, b + v
            if IS_NEW and ALLOWED:
                MARK
                todo.append((c, d, hops + 1))
        EARLY
    return -1
""",
    "layers by length": """
class Solution:
    def minKnightMoves(self, x, y):
        x, y = abs(x), abs(y)
        todo, seen, hops, taken = deque(), {(0, 0)}, 0, 0
        todo.append([0, 0])
        while len(todo) > 0:
            for _ in range(len(todo)):
                a, b = todo.TAKE(popleft()|pop())
                LATE
                if a == x and b == y:
                    return ANSWER
                taken += 1
                for u, v in HOPS:
                    c = a + u
                    d = b + v
                    if IS_NEW and min(c, d) >= -2 and ALLOWED:
                        todo.append([c, d])
                        MARK
            hops += 1
            EARLY
""",
    "two lists": """
def min_knight_moves(x, y):
    layer, seen, hops, taken = [(0, 0)], {(0, 0)}, 0, 0
    while layer:
        following = []
        for a, b in layer:
            LATE
            if (a, b) == (x, y):
                return ANSWER
            taken += 1
            for u, v in HOPS:
                c, d = a + u, b + v
                if IS_NEW and ALLOWED:
                    MARK
                    following += [(c, d)]
        layer = following[:]
        hops += 1
        EARLY
    return -1
""",
    "a list walked by for": """
def min_knight_moves(x, y):
    todo, seen, taken = [(0, (0, 0))], {(0, 0)}, 0
    for _, (hops, (a, b)) in enumerate(todo):
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for c, d in [(a + u, b + v) for u, v in HOPS]:
            if IS_NEW and ALLOWED:
                MARK
                todo.append((hops + 1, (c, d)))
        EARLY
""",
    "queue.Queue, tested on joining": """
import queue
def min_knight_moves(x, y):
    if x == y == 0:
        return 0
    todo, seen, taken = queue.TAKE(Queue|LifoQueue)(), {(0, 0)}, 0
    todo.put((0, 0, 0))
    while not todo.empty():
        a, b, before = todo.get()
        LATE
        taken += 1
        for u, v in HOPS:
            c, d, hops = a + u, b + v, before + 1
            if (c, d) == (x, y) and ALLOWED:
                return ANSWER
            if IS_NEW and ALLOWED:
                MARK
                todo.put((c, d, hops))
        EARLY
""",
    "node objects": """
class Node:
    def __init__(self, row, column, hops=0):
        self.row, self.column, self.hops = row, column, hops
def neighbours(node):
    found = []
    for u, v in HOPS:
        found.append(Node(node.row + u, node.column + v, node.hops + 1))
    return found
def min_knight_moves(x, y):
    todo, seen, taken = [Node(0, 0)], {(0, 0)}, 0
    while todo:
        node = todo.TAKE(pop(0)|pop())
        a, b, hops = node.row, node.column, node.hops
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for other in neighbours(node):
            c, d = other.row, other.column
            if IS_NEW and ALLOWED:
                MARK
                todo.append(other)
        EARLY
    return -1
""",
    "a table with an offset": """
def min_knight_moves(x, y):
    table = [[False] * 621 for _ in range(621)]
    todo, head, taken = [(310, 310, 0)], 0, 0
    while head < len(todo):
        row, column, hops = TAKE(todo[head]; head += 1|todo.pop())
        a, b = row - 310, column - 310
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for u, v in HOPS:
            c, d = a + u, b + v
            if max(abs(c), abs(d)) <= 310 and IS_NEW and ALLOWED:
                MARK
                todo.append((row + u, column + v, hops + 1))
        EARLY
    return -1
""",
    "two queues side by side": """
def min_knight_moves(x, y):
    rows, columns, counts, seen, taken = [0], [0], [0], {(0, 0)}, 0
    while rows:
        a, b, hops = TAKE(rows.pop(0), columns.pop(0), counts.pop(0)|rows.pop(), columns.pop(), counts.pop())
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for u, v in HOPS:
            c, d = a + u, b + v
            if IS_NEW and ALLOWED:
                MARK
                rows.append(c)
                columns.append(d)
                counts.append(hops + 1)
        EARLY
""",
    "packed numbers": """
def min_knight_moves(x, y):
    todo, seen, depth, taken = deque([500500]), {(0, 0)}, {500500: 0}, 0
    while todo:
        code = todo.TAKE(popleft()|pop())
        a, b, hops = code // 1000 - 500, code % 1000 - 500, depth[code]
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for u, v in HOPS:
            c, d = a + u, b + v
            if IS_NEW and ALLOWED:
                MARK
                depth.setdefault(code + 1000 * u + v, hops + 1)
                todo.append(code + 1000 * u + v)
        EARLY
""",
    "whole paths": """
def min_knight_moves(x, y):
    todo, seen, taken = deque([[(0, 0)]]), {(0, 0)}, 0
    while todo:
        path = todo.TAKE(pop()|popleft())
        (a, b), hops = path[-1], len(path) - 1
        LATE
        if (a, b) == (x, y):
            return ANSWER
        taken += 1
        for u, v in HOPS:
            c, d = a + u, b + v
            if IS_NEW and ALLOWED:
                MARK
                todo.appendleft(path + [(c, d)])
        EARLY
""",
}

RIGHT = {
    "LATE": "pass",
    "ANSWER": "hops",
    "IS_NEW": "(c, d) not in seen",
    "ALLOWED": "True",
    "MARK": "seen.add((c, d))",
    "EARLY": "pass",
}
TABLE = {
    "(c, d) not in seen": "not table[c + 310][d + 310]",
    "seen.add((c, d))": "table[c + 310][d + 310] = True",
    "seen.add((a, b))": "table[row][column] = True",
}
# For each slip: its cause, some words of its evidence, and what it changes.
SLIPS = {
    "pop": ("stack", "the newest pad", {"TAKE": 1}),
    "no reached set": ("repeats", "nothing keeps", {"IS_NEW": "True", "MARK": "pass"}),
    "marked late": ("repeats", "too late", {"LATE": "seen.add((a, b))", "MARK": "pass"}),
    "a mistyped hop": ("bad-hop", "(-1, 1) is not a knight's hop", {"(-1, 2)]": "(-1, 1)]"}),
    "a doubled hop": ("bad-hop", "(2, -1) is never tried", {"(2, -1), (1,": "(2, 1), (1,"}),
    "counts pads": ("miscount", "number of pads taken", {"ANSWER": "taken"}),
    "one too many": ("miscount", "one too many", {"ANSWER": "hops + 1"}),
    "never negative": ("clipped", ">= 0` was False", {"ALLOWED": "min(c, d) >= 0"}),
    "returns in the loop": ("stops-early", "8 pads not yet taken", {"EARLY": "return -1"}),
    "nothing joins": ("stops-early", "never left the start", {"ALLOWED": "False"}),
}


def written(style, changes):
    """The source of a style, with some changes from its right form."""
    source = HOPS + STYLES[style]
    before, found, rest = source.partition("TAKE(")
    if found:
        right, _, rest = rest.partition("|")
        wrong, closing, after = rest.partition(")(" if "Lifo" in rest else ")\n")
        source = before + (right, wrong)[changes.get("TAKE", 0)] + closing[1:] + after
    for gap, filling in (RIGHT | changes).items():
        source = source.replace(gap, str(filling))
    for plain, with_table in TABLE.items() if "table" in source else ():
        source = source.replace(plain, with_table)
    return source


CASES = [
    (style, slip) for style in STYLES for slip in SLIPS if slip != "pop" or "TAKE" in STYLES[style]
]

# Python is too slow for the contest's time limit on the largest mazes. This is right, but takes seconds on those.
# Maze Tac Toe by depth-first search over (cell, board) states. A board is nine digits in base 3: empty, M or O.
from collections.abc import Iterator

BOARDS = 3**9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winning_boards() -> set[int]:
    """Returns each board that has MOO or OOM in a line, with anything on its other six squares."""
    boards: set[int] = set()
    for a, b, c in LINES:
        some = [3**a + 2 * 3**b + 2 * 3**c, 2 * 3**a + 2 * 3**b + 3**c]
        for place in set(range(9)) - {a, b, c}:
            some = [board + digit * 3**place for board in some for digit in range(3)]
        boards.update(some)
    return boards


def main() -> None:
    n = int(input())
    text = "".join(input().strip() for _ in range(n))
    tiles = [text[at : at + 3] for at in range(0, len(text), 3)]
    hay = [tile == "###" for tile in tiles]
    letter = ["MO".find(tile[0]) + 1 for tile in tiles]
    power = [3 ** (3 * int(tile[1]) + int(tile[2]) - 4) if tile[0] in "MO" else 1 for tile in tiles]
    start, steps, wins = tiles.index("BBB"), [-n, 1, n, -1], winning_boards()
    seen = [bytearray(BOARDS) for _ in tiles]
    todo: list[tuple[int, int, Iterator[int]]] = []
    found: set[int] = set()

    def play(board: int, cell: int) -> int:
        """Returns the board after Bessie steps onto the cell. A filled square never changes."""
        return board if board // power[cell] % 3 else board + letter[cell] * power[cell]

    def add(cell: int, board: int) -> None:
        seen[cell][board] = True
        todo.append((cell, board, iter(steps)))

    add(start, 0)  # @start
    while todo:
        cell, board, ways = todo[-1]  # @next
        step = next(ways, 0)
        if board in wins:  # @win
            found.add(board)  # @win
        if board in wins or not step:
            todo.pop()  # @back
        elif not hay[to := cell + step]:  # @neighbour
            after = play(board, to)  # @play
            if not seen[to][after]:  # @seen
                add(to, after)  # @seen
    print(len(found))


main()

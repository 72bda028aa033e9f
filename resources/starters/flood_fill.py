"""A mouse that finds the cheese by flood fill.

Run it with:  python3 flood_fill.py

It numbers each cell with its distance from the cheese, as if there were no walls but those that it has seen,
and walks downhill. When new walls leave no way down, it numbers the cells again.
"""

from __future__ import annotations

import os
import sys
from collections import deque

# A heading is 0, 1, 2 or 3, for north, east, south and west.
LETTERS = "nesw"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# Numbers are shown in mazes of up to this many cells. In larger ones that would take most of the time.
MOST_CELLS_SHOWN = 256


def tell(command: str) -> None:
    """Sends a command that has no reply."""
    print(command, flush=True)


def ask(command: str) -> str:
    """Sends a command, and waits for the reply."""
    tell(command)
    return input()


def log(message: str) -> None:
    """A plain print() would be taken for a command."""
    print(message, file=sys.stderr, flush=True)


def places(variable: str) -> list[tuple[int, int]]:
    """Mouse Maze says where things are in variables such as MOUSE_GOALS="7,7 7,8"."""
    pairs = [place.split(",") for place in os.environ.get(variable, "").split()]
    return [(int(x), int(y)) for x, y in pairs]


def ahead(cell: tuple[int, int], heading: int) -> tuple[int, int]:
    return cell[0] + STEPS[heading][0], cell[1] + STEPS[heading][1]


class Map:
    """What the mouse knows of the maze."""

    def __init__(self) -> None:
        self.width = int(ask("mazeWidth"))
        self.height = int(ask("mazeHeight"))
        middle = [
            (x, y)
            for x in {(self.width - 1) // 2, self.width // 2}
            for y in {(self.height - 1) // 2, self.height // 2}
        ]
        self.goals = places("MOUSE_GOALS") or middle
        self.walls: set[tuple[tuple[int, int], int]] = set()
        self.distances: dict[tuple[int, int], int] = {}

    def add_wall(self, cell: tuple[int, int], heading: int) -> None:
        self.walls.add((cell, heading))
        self.walls.add((ahead(cell, heading), (heading + 2) % 4))
        tell(f"setWall {cell[0]} {cell[1]} {LETTERS[heading]}")

    def is_open(self, cell: tuple[int, int], heading: int) -> bool:
        x, y = ahead(cell, heading)
        return 0 <= x < self.width and 0 <= y < self.height and (cell, heading) not in self.walls

    def flood(self) -> None:
        """A breadth-first search from the cheese. Cells that are walled off get no number."""
        distances = {goal: 0 for goal in self.goals}
        queue = deque(self.goals)
        while queue:
            cell = queue.popleft()
            for heading in range(4):
                if self.is_open(cell, heading) and ahead(cell, heading) not in distances:
                    distances[ahead(cell, heading)] = distances[cell] + 1
                    queue.append(ahead(cell, heading))
        if self.width * self.height <= MOST_CELLS_SHOWN:
            for x, y in sorted(distances.keys() | self.distances.keys()):
                if distances.get((x, y)) != self.distances.get((x, y)):
                    tell(f"setText {x} {y} {distances.get((x, y), '')}")
        self.distances = distances

    def downhill(self, cell: tuple[int, int], facing: int) -> int | None:
        """The heading of a neighbour that is nearer to the cheese. Straight on is tried first."""
        for turn in (0, 1, 3, 2):
            heading = (facing + turn) % 4
            if self.is_open(cell, heading) and self.distances[ahead(cell, heading)] < self.distances[cell]:
                return heading
        return None


def main() -> None:
    known = Map()
    start = (places("MOUSE_START") or [(0, 0)])[0]
    cell, facing = start, 0
    known.flood()
    while cell not in known.goals:
        if ask("wasReset") == "true":
            ask("ackReset")
            tell("clearAllColor")
            cell, facing = start, 0
        tell(f"setColor {cell[0]} {cell[1]} c")
        for turn, question in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            if ask(question) == "true":
                known.add_wall(cell, (facing + turn) % 4)

        heading = known.downhill(cell, facing)
        if heading is None:
            known.flood()
            if cell not in known.distances:
                log("There is no way to the cheese.")
                return
            continue
        while facing != heading:
            left = (facing + 3) % 4 == heading
            ask("turnLeft" if left else "turnRight")
            facing = (facing + (3 if left else 1)) % 4
        ask("moveForward")
        cell = ahead(cell, facing)
    log("Cheese!")


if __name__ == "__main__":
    main()

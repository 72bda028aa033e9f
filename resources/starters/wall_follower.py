"""A mouse that keeps its left paw on the wall.

Run it with:  python3 wall_follower.py
It finds the cheese in any maze without loops. Can you draw one that beats it?
"""

import sys


def ask(command: str) -> str:
    """Sends a command, and waits for the reply."""
    print(command, flush=True)
    return input()


def log(message: str) -> None:
    """A plain print() would be taken for a command."""
    print(message, file=sys.stderr, flush=True)


def main() -> None:
    log("Following the left wall.")
    # There is no best run until the mouse has reached the cheese.
    while ask("getStat best-run-distance") == "-1":
        if ask("wasReset") == "true":
            ask("ackReset")
        if ask("wallLeft") == "false":
            ask("turnLeft")
        while ask("wallFront") == "true":
            ask("turnRight")
        ask("moveForward")
    log("Cheese!")


if __name__ == "__main__":
    main()

# A right solution in plain Python.
import sys
from collections import deque


def cells(line):
    return [tuple(map(int, pair.split(","))) for pair in line.split()[1:]]


def roll(maze, n, at, dx, dy):
    holes, above, left = maze[:3]
    x, y = at
    if (max(x, x + dx), max(y, y + dy)) in (left if dx else above):
        return at
    to = (x + dx, y + dy)
    return to if 1 <= to[0] <= n and 1 <= to[1] <= n and to not in holes else None


def solve(n, first, second):
    start, goal = ((min(first[i]), min(second[i])) for i in (3, 4))
    distance = {start: 0}
    waiting = deque([start])
    while waiting:
        state = waiting.popleft()
        if state == goal:
            return distance[state]
        for dx, dy in ((0, 1), (-1, 0), (1, 0), (0, -1)):
            to = (roll(first, n, state[0], dx, dy), roll(second, n, state[1], dx, dy))
            if None not in to and to not in distance:
                distance[to] = distance[state] + 1
                waiting.append(to)
    return "OOPS"


lines = [line for line in sys.stdin if line.strip()]
for at in range(0, len(lines), 13):
    first, second = ([set(cells(line)) for line in lines[i : i + 5]] for i in (at + 2, at + 8))
    print(solve(int(lines[at].split()[1]), first, second))

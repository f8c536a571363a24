"""Lights (BOJ 11967), with a common mistake. It passes the sample."""

from collections import defaultdict, deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    _, count = map(int, input().split())
    switches = defaultdict(list)
    for _ in range(count):
        x, y, a, b = map(int, input().split())
        switches[x, y].append((a, b))

    lit = {(1, 1)}
    walked = {(1, 1)}
    queue = deque([(1, 1)])
    while queue:
        row, col = queue.popleft()
        lit.update(switches[row, col])
        for down, right in STEPS:
            room = (row + down, col + right)
            if room in lit and room not in walked:
                walked.add(room)
                queue.append(room)
    print(len(lit))


main()

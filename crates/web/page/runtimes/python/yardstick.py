"""A typical search. Its time in the browser, over its time natively, scales the time limit."""

from collections import deque

SIDE = 100
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def flood() -> int:
    distances = [[-1] * SIDE for _ in range(SIDE)]
    distances[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < SIDE and 0 <= c < SIDE and distances[r][c] < 0:
                distances[r][c] = distances[row][col] + 1
                queue.append((r, c))
    return distances[-1][-1]


print(sum(flood() for _ in range(10)))

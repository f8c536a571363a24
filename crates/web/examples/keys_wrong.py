"""Keys (BOJ 9328), with a common mistake."""

from collections import defaultdict, deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

held: set[str] = set()


def solve() -> int:
    height, width = map(int, input().split())
    edge = "." * (width + 2)
    grid = [edge, *(f".{input()}." for _ in range(height)), edge]
    held.update(input())
    waiting = defaultdict(list)

    documents = 0
    seen = {(0, 0)}
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < height + 2 and 0 <= c < width + 2) or (r, c) in seen:
                continue
            seen.add((r, c))
            cell = grid[r][c]
            if cell == "*":
                continue
            if cell.isupper() and cell.lower() not in held:
                waiting[cell.lower()].append((r, c))
                continue
            if cell.islower():
                held.add(cell)
                queue.extend(waiting.pop(cell, []))
            documents += cell == "$"
            queue.append((r, c))
    return documents


for _ in range(int(input())):
    print(solve())

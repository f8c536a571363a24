"""Laser (BOJ 6087), solved by casting rays."""

from collections import deque


def main() -> None:
    width, height = map(int, input().split())
    grid = [input() for _ in range(height)]
    start, goal = [(r, c) for r in range(height) for c in range(width) if grid[r][c] == "C"]

    mirrors = {start: -1}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
            r, c = row + down, col + right
            while 0 <= r < height and 0 <= c < width and grid[r][c] != "*":
                if (r, c) not in mirrors:
                    mirrors[r, c] = mirrors[row, col] + 1
                    queue.append((r, c))
                r, c = r + down, c + right
    print(mirrors[goal])


main()

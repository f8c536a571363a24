"""Laser (BOJ 6087), with a common mistake. It passes the sample."""

from heapq import heappop, heappush

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    width, height = map(int, input().split())
    grid = [input() for _ in range(height)]
    start, goal = [(r, c) for r in range(height) for c in range(width) if grid[r][c] == "C"]

    best = {start: 0}
    heap = [(0, start, -1)]
    while heap:
        mirrors, (row, col), facing = heappop(heap)
        for way, (down, right) in enumerate(STEPS):
            r, c = row + down, col + right
            if not (0 <= r < height and 0 <= c < width) or grid[r][c] == "*":
                continue
            cost = mirrors + (facing not in (-1, way))
            if cost < best.get((r, c), width * height):
                best[r, c] = cost
                heappush(heap, (cost, (r, c), way))
    print(best[goal])


main()

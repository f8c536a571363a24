// A typical search. Its time in the browser, over its time natively, scales the time limit.
#include <stdio.h>
#include <string.h>

enum { SIDE = 100, CELLS = SIDE * SIDE, ROUNDS = 500 };

static const int DOWN[] = {-1, 0, 1, 0};
static const int RIGHT[] = {0, 1, 0, -1};
static int distances[CELLS];
static int queue[CELLS];

static int flood(int start) {
    int length = 0;
    memset(distances, -1, sizeof distances);
    distances[start] = 0;
    queue[length++] = start;
    for (int head = 0; head < length; head++) {
        for (int way = 0; way < 4; way++) {
            int row = queue[head] / SIDE + DOWN[way];
            int col = queue[head] % SIDE + RIGHT[way];
            int next = row * SIDE + col;
            if (0 <= row && row < SIDE && 0 <= col && col < SIDE && distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[length++] = next;
            }
        }
    }
    return distances[CELLS - 1];
}

int main(void) {
    int sum = 0;
    for (int start = 0; start < ROUNDS; start++) {
        sum += flood(start);
    }
    printf("%d\n", sum);
}

// Shortest paths over (cell, direction). Going straight on is free and goes to the front of the
// deque, and a turn costs a mirror and goes to the back.
#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

bool done[102][102][4];

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> map(h + 2, string(w + 2, '*'));
    deque<array<int, 4>> todo;
    for (int r = 1; r <= h; r++) {
        for (int c = 1; c <= w; c++) {
            cin >> map[r][c];
            if (map[r][c] != 'C' || !todo.empty()) continue;
            map[r][c] = 'S';
            for (int way = 0; way < 4; way++) todo.push_back({r, c, way, 0});
        }
    }

    while (!todo.empty()) {
        auto [r, c, way, mirrors] = todo.front();
        todo.pop_front();
        if (map[r][c] == '*' || done[r][c][way]) continue;
        done[r][c][way] = true;
        if (map[r][c] == 'C') {
            cout << mirrors << '\n';
            return 0;
        }
        todo.push_front({r + DR[way], c + DC[way], way, mirrors});
        for (int next : {(way + 1) % 4, (way + 3) % 4})
            todo.push_back({r + DR[next], c + DC[next], next, mirrors + 1});
    }
    return 1;
}

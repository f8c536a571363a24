// Wrong: the keys of one case are still held in the next.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int solve() {
    int h, w;
    cin >> h >> w;
    vector<string> plan(h + 2, string(w + 2, '.'));
    for (int r = 1; r <= h; r++) {
        cin >> plan[r];
        plan[r] = '.' + plan[r] + '.';
    }
    string keys;
    cin >> keys;
    static bool held[26];
    for (char key : keys)
        if (key != '0') held[key - 'a'] = true;

    vector<vector<bool>> seen(h + 2, vector<bool>(w + 2));
    vector<pair<int, int>> waiting[26];
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    int documents = 0;
    while (!todo.empty()) {
        auto [row, col] = todo.front();
        todo.pop();
        for (int way = 0; way < 4; way++) {
            int r = row + DR[way], c = col + DC[way];
            if (r < 0 || c < 0 || r > h + 1 || c > w + 1) continue;
            char cell = plan[r][c];
            if (cell == '*' || seen[r][c]) continue;
            seen[r][c] = true;
            if (cell == '$') documents++;
            if ('A' <= cell && cell <= 'Z' && !held[cell - 'A']) {
                waiting[cell - 'A'].push_back({r, c});
                continue;
            }
            if ('a' <= cell && cell <= 'z') {
                held[cell - 'a'] = true;
                for (auto door : waiting[cell - 'a']) todo.push(door);
                waiting[cell - 'a'].clear();
            }
            todo.push({r, c});
        }
    }
    return documents;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) cout << solve() << '\n';
}

// Wrong: a room keeps only its last switch.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DX[] = {-1, 0, 1, 0}, DY[] = {0, 1, 0, -1};

vector<pair<int, int>> switches[102][102];
bool lit[102][102], beside[102][102];

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        switches[x][y] = {{a, b}};
    }

    lit[1][1] = beside[1][1] = true;
    queue<pair<int, int>> todo;
    todo.push({1, 1});
    while (!todo.empty()) {
        auto [x, y] = todo.front();
        todo.pop();
        for (auto [a, b] : switches[x][y]) {
            if (lit[a][b]) continue;
            lit[a][b] = true;
            if (beside[a][b]) todo.push({a, b});
        }
        for (int way = 0; way < 4; way++) {
            int a = x + DX[way], b = y + DY[way];
            if (beside[a][b]) continue;
            beside[a][b] = true;
            if (lit[a][b]) todo.push({a, b});
        }
    }

    int answer = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) answer += lit[x][y];
    cout << answer << '\n';
}

int main() {
    int width = read_number(MIN_SIDE, MAX_SIDE, ' ');
    int height = read_number(MIN_SIDE, MAX_SIDE, '\n');
    vector<string> map = read_map(height, width, ".*C");

    vector<pair<int, int>> terminals;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (map[r][c] == 'C') terminals.push_back({r, c});
    require(terminals.size() == 2, "exactly two terminals");

    // Wall up all that the first terminal can reach, which must include the second.
    for (vector<pair<int, int>> todo = {terminals[0]}; !todo.empty();) {
        auto [r, c] = todo.back();
        todo.pop_back();
        if (r < 0 || c < 0 || r >= height || c >= width || map[r][c] == '*') continue;
        map[r][c] = '*';
        todo.insert(todo.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
    }
    require(map[terminals[1].first][terminals[1].second] == '*', "terminals that can be connected");
    return finish();
}

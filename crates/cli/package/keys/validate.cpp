int main() {
    const string keys = "abcdefghijklmnopqrstuvwxyz", doors = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int cases = read_number(MIN_CASES, MAX_CASES, '\n'); cases > 0; cases--) {
        int height = read_number(MIN_SIDE, MAX_SIDE, ' ');
        int width = read_number(MIN_SIDE, MAX_SIDE, '\n');
        read_map(height, width, ".*$" + keys + doors);
        string held = read_until('\n');
        if (held == "0") continue;
        require(!held.empty() && held.find_first_not_of(keys) == string::npos, "keys, or 0");
        for (char key : held) require(held.find(key) == held.rfind(key), "distinct keys");
    }
    return finish();
}

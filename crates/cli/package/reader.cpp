// Accepts exactly the legal inputs, down to each space: exit code 42 if legal, and 43 if not.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int line_number = 1;

void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "line %d: expected %s\n", line_number, what);
    exit(43);
}

// The text up to `end`, which is a space or a line feed.
string read_until(char end) {
    string text;
    for (int c; (c = getchar()) != end; text += char(c))
        require(c > ' ' && text.size() < 1000, end == ' ' ? "one space" : "a line feed");
    line_number += end == '\n';
    return text;
}

int read_number(int least, int most, char end) {
    string text = read_until(end);
    int value = text.size() < 9 ? atoi(text.c_str()) : -1;
    require(text == to_string(value), "a plain number");
    require(least <= value && value <= most, "a number within the limits");
    return value;
}

[[maybe_unused]] vector<string> read_map(int height, int width, const string &cells) {
    vector<string> rows(height);
    for (string &row : rows) {
        row = read_until('\n');
        require(int(row.size()) == width, "a row of the stated width");
        require(row.find_first_not_of(cells) == string::npos, "only the allowed cells");
    }
    return rows;
}

int finish() {
    require(getchar() == EOF, "the end of the input");
    return 42;
}

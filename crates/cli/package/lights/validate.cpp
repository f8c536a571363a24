int main() {
    int side = read_number(MIN_SIDE, MAX_SIDE, ' ');
    for (int switches = read_number(MIN_SWITCHES, MAX_SWITCHES, '\n'); switches > 0; switches--)
        for (char end : {' ', ' ', ' ', '\n'}) read_number(1, side, end);
    return finish();
}

// A wrong solution, to try `judge` on.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
const int PLACE[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};

// A board is a number in base 3: 0 for empty, 1 for M and 2 for O.
int mark(int board, int square) { return board / PLACE[square] % 3; }

bool wins(int board) {
    for (auto [a, b, c] : LINES)
        if (mark(board, b) == 2 && mark(board, a) * mark(board, c) == 2) return true;
    return false;
}

struct State {
    int row, column, board;
};

int main() {
    int n;
    cin >> n;
    vector<string> rows(n);
    vector<State> waiting;
    for (int row = 0; row < n; row++) {
        cin >> rows[row];
        if (auto at = rows[row].find("BBB"); at != string::npos) waiting.push_back({row, int(at / 3), 0});
    }
    vector<bool> seen(19683 * n * n);
    set<int> found;
    while (!waiting.empty()) {
        auto [row, column, board] = waiting.back();
        waiting.pop_back();
        const char *tile = &rows[row][column * 3];
        if (tile[0] == '#') continue;
        if (tile[0] == 'M' || tile[0] == 'O') {
            int square = (tile[1] - '1') * 3 + tile[2] - '1';
            if (mark(board, square) == 0) board += PLACE[square] * (tile[0] == 'M' ? 1 : 2);
        }
        int key = (board * n + row) * n + column;
        if (seen[key]) continue;
        seen[key] = true;
        if (wins(board)) found.insert(board);
        waiting.insert(waiting.end(), {{row - 1, column, board}, {row + 1, column, board}, {row, column - 1, board},
                                       {row, column + 1, board}});
    }
    cout << found.size() << '\n';
}

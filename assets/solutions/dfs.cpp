// Maze Tac Toe by depth-first search over (cell, board) states. A board is nine digits in base 3: empty, M or O.
#include <bits/stdc++.h>
using namespace std;

const int BOARDS = 19683, POWER[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

struct State { int cell, board, way = 0; };
stack<State> todo;
vector<bitset<BOARDS>> seen;
vector<int> letter, square;
vector<bool> hay;
bool wins[BOARDS];

int digit(int board, int place) { return board / POWER[place] % 3; }

// Returns the board after Bessie steps onto the cell. A filled square never changes.
int play(int board, int cell) {
  bool writes = letter[cell] && !digit(board, square[cell]);
  return writes ? board + letter[cell] * POWER[square[cell]] : board;
}

void add(int cell, int board) {
  seen[cell][board] = true;
  todo.push({cell, board});
}

int main() {
  int n, start = 0;
  cin >> n;
  for (int row = 0; row < n; row++) {
    string line;
    cin >> line;
    for (int column = 0; column < n; column++) {
      string tile = line.substr(3 * column, 3);
      if (tile == "BBB") start = row * n + column;
      hay.push_back(tile == "###");
      letter.push_back(tile[0] == 'M' ? 1 : tile[0] == 'O' ? 2 : 0);
      square.push_back(letter.back() ? 3 * (tile[1] - '1') + tile[2] - '1' : 0);
    }
  }
  // MOO and OOM both have an O in the middle, between an M and an O.
  for (int board = 0; board < BOARDS; board++)
    for (auto [a, b, c] : LINES)
      wins[board] |= digit(board, b) == 2 && digit(board, a) * digit(board, c) == 2;
  seen.resize(n * n);
  const int STEP[4] = {-n, 1, n, -1};
  set<int> found;

  add(start, 0);  // @start
  while (!todo.empty()) {
    auto [cell, board, way] = todo.top();  // @next
    if (wins[board]) found.insert(board);  // @win
    if (wins[board] || way == 4) {
      todo.pop();  // @back
      continue;
    }
    int to = cell + STEP[todo.top().way++];
    if (hay[to]) continue;  // @neighbour
    int after = play(board, to);  // @play
    if (!seen[to][after]) add(to, after);  // @seen
  }

  cout << found.size() << "\n";
}

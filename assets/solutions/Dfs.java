// Maze Tac Toe by depth-first search over (cell, board) states. A board is nine digits in base 3: empty, M or O.
import java.util.*;

public class Dfs {
  static final int BOARDS = 19683;
  static final int[] POWER = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  static class State { int cell, board, way; }

  static ArrayDeque<State> todo = new ArrayDeque<>();
  static boolean[][] seen;
  static int[] letter, square;

  static int digit(int board, int place) { return board / POWER[place] % 3; }

  // Returns the board after Bessie steps onto the cell. A filled square never changes.
  static int play(int board, int cell) {
    boolean writes = letter[cell] > 0 && digit(board, square[cell]) == 0;
    return writes ? board + letter[cell] * POWER[square[cell]] : board;
  }

  static void add(int cell, int board) {
    seen[cell][board] = true;
    State state = new State();
    state.cell = cell;
    state.board = board;
    todo.push(state);
  }

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    int n = input.nextInt(), start = 0;
    boolean[] hay = new boolean[n * n], wins = new boolean[BOARDS];
    letter = new int[n * n];
    square = new int[n * n];
    for (int row = 0; row < n; row++) {
      String line = input.next();
      for (int column = 0; column < n; column++) {
        String tile = line.substring(3 * column, 3 * column + 3);
        int cell = row * n + column;
        if (tile.equals("BBB")) start = cell;
        hay[cell] = tile.equals("###");
        letter[cell] = "MO".indexOf(tile.charAt(0)) + 1;
        if (letter[cell] > 0) square[cell] = 3 * (tile.charAt(1) - '1') + tile.charAt(2) - '1';
      }
    }
    // MOO and OOM both have an O in the middle, between an M and an O.
    for (int board = 0; board < BOARDS; board++)
      for (int[] line : LINES)
        wins[board] |= digit(board, line[1]) == 2 && digit(board, line[0]) * digit(board, line[2]) == 2;
    seen = new boolean[n * n][BOARDS];
    final int[] STEP = {-n, 1, n, -1};
    Set<Integer> found = new HashSet<>();

    add(start, 0);  // @start
    while (!todo.isEmpty()) {
      State s = todo.peek();  // @next
      if (wins[s.board]) found.add(s.board);  // @win
      if (wins[s.board] || s.way == 4) {
        todo.pop();  // @back
        continue;
      }
      int to = s.cell + STEP[s.way++];
      if (hay[to]) continue;  // @neighbour
      int after = play(s.board, to);  // @play
      if (!seen[to][after]) add(to, after);  // @seen
    }

    System.out.println(found.size());
  }
}

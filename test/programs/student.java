// A right solution in plain Java. Its public class is not named after the file, and main is not in the first class.
package homework;

import java.util.*;

class Maze {
  final List<Set<List<Integer>>> fields = new ArrayList<>();

  Maze(Scanner in) {
    in.nextLine();
    for (int field = 0; field < 5; field++) {
      Set<List<Integer>> cells = new HashSet<>();
      String[] words = in.nextLine().trim().split("[ ,]+");
      for (int i = 1; i < words.length; i += 2) cells.add(List.of(Integer.valueOf(words[i]), Integer.valueOf(words[i + 1])));
      fields.add(cells);
    }
  }

  int cellIn(int field) {
    List<Integer> cell = fields.get(field).iterator().next();
    return cell.get(0) * 32 + cell.get(1);
  }

  int roll(int n, int at, int dx, int dy) {
    int x = at / 32 + dx, y = at % 32 + dy;
    if (fields.get(dx == 0 ? 1 : 2).contains(List.of(Math.max(x, x - dx), Math.max(y, y - dy)))) return at;
    return x < 1 || y < 1 || x > n || y > n || fields.get(0).contains(List.of(x, y)) ? -1 : x * 32 + y;
  }
}

public class Solution {
  static String solve(int n, Maze first, Maze second) {
    int start = first.cellIn(3) * 1024 + second.cellIn(3), goal = first.cellIn(4) * 1024 + second.cellIn(4);
    Map<Integer, Integer> distance = new HashMap<>(Map.of(start, 0));
    Queue<Integer> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      int state = waiting.poll();
      if (state == goal) return distance.get(state).toString();
      for (int[] key : new int[][] {{0, 1}, {-1, 0}, {1, 0}, {0, -1}}) {
        int a = first.roll(n, state / 1024, key[0], key[1]), b = second.roll(n, state % 1024, key[0], key[1]);
        if (a >= 0 && b >= 0 && distance.putIfAbsent(a * 1024 + b, distance.get(state) + 1) == null) waiting.add(a * 1024 + b);
      }
    }
    return "OOPS";
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      in.next();
      int n = Integer.parseInt(in.nextLine().trim());
      System.out.println(solve(n, new Maze(in), new Maze(in)));
    }
  }
}

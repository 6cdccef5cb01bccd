// A student's solution in C++. Each fault is switched on by a #define put before this text.
#include <cstdio>
#include <cstring>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

#ifndef DISTANCE
#define DISTANCE int
#endif
#ifndef SIDE
#define SIDE 32
#endif

struct Cell {
  int x, y;
};

struct Maze {
  bool hole[SIDE][SIDE], above[SIDE][SIDE], left[SIDE][SIDE];
  Cell ball, flag;
};

#ifdef HUGE_ARRAY
int huge[64 << 20];
#endif

vector<Cell> readCells() {
  string line, name;
  getline(cin >> ws, line);
  istringstream words(line);
  words >> name;
  vector<Cell> cells;
  Cell cell;
  for (char comma; words >> cell.x >> comma >> cell.y;) cells.push_back(cell);
  return cells;
}

void readMaze(Maze& maze) {
  memset(&maze, 0, sizeof maze);
  readCells();
  for (Cell cell : readCells()) maze.hole[cell.x][cell.y] = true;
  for (Cell cell : readCells()) maze.above[cell.x][cell.y] = true;
  for (Cell cell : readCells()) maze.left[cell.x][cell.y] = true;
  maze.ball = readCells().at(0);
  maze.flag = readCells().at(0);
}

bool roll(const Maze& maze, int n, Cell& at, int key) {
  const int dx[] = {0, -1, 1, 0}, dy[] = {1, 0, 0, -1};
  Cell to = {at.x + dx[key], at.y + dy[key]};
  if ((dx[key] ? maze.left : maze.above)[max(at.x, to.x)][max(at.y, to.y)]) return true;
  at = to;
  return to.x >= 1 && to.y >= 1 && to.x <= n && to.y <= n && !maze.hole[to.x][to.y];
}

int indexOf(Cell a, Cell b) { return ((a.x * 31 + a.y) * 31 + b.x) * 31 + b.y; }

void solve(int n, const Maze& first, const Maze& second) {
#ifdef LOCAL_ARRAY
  volatile char local[12 << 20];
  local[0] = local[sizeof local - 1] = 1;
#endif
  vector<DISTANCE> distance(31 * 31 * 31 * 31);
  vector<bool> seen(distance.size());
  queue<pair<Cell, Cell>> waiting;
  waiting.push({first.ball, second.ball});
  seen[indexOf(first.ball, second.ball)] = true;
  for (; !waiting.empty(); waiting.pop()) {
    int from = indexOf(waiting.front().first, waiting.front().second);
    if (from == indexOf(first.flag, second.flag)) {
      cout << +distance[from] << endl;
      return;
    }
    for (int key = 0; key < 4; key++) {
      Cell a = waiting.front().first, b = waiting.front().second;
      if (!roll(first, n, a, key) || !roll(second, n, b, key) || seen[indexOf(a, b)]) continue;
      seen[indexOf(a, b)] = true;
      distance[indexOf(a, b)] = distance[from] + 1;
      waiting.push({a, b});
    }
  }
#ifdef PRINTF
  printf("OOPS\n");
#else
  cout << "OOPS" << endl;
#endif
}

int main() {
#ifdef FILES
  freopen("maze.in", "r", stdin);
  freopen("maze.out", "w", stdout);
#endif
  static Maze first, second;
  string word;
  int n = 0;
#ifdef PEEK
  while (cin.peek() != EOF) {
    cin >> word >> n;
#else
  while (cin >> word >> n) {
#endif
#ifdef HUGE_ARRAY
    huge[n]++;
#endif
    readMaze(first);
    readMaze(second);
    solve(n, first, second);
  }
}

/* A student's solution, written apart from the product. Its argument switches faults on, as in "holes-block+crlf". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  char hole[64][64], above[64][64], left[64][64];
  int ball, flag, moves[1024][4];
} Maze;

static const int DX[] = {0, -1, 1, 0}, DY[] = {1, 0, 0, -1};
static char faults[256], seen[1 << 20];
static int size, queue[1 << 20], depths[1 << 20];

static int has(const char *name) {
  char wanted[64];
  sprintf(wanted, "+%s+", name);
  return strstr(faults, wanted) != NULL;
}

/* Reads one line of pairs into `table`, and gives the last as y * 32 + x, or 0 if there is none. */
static int readPairs(char table[64][64], int dx, int dy) {
  static char line[1 << 14];
  int last = 0, isSwapped = has("swapped-axes"), isNear = has("no-far-walls"), isOneDigit = has("one-digit");
  fgets(line, sizeof line, stdin);
  if (has("short-buffer")) line[255] = 0;
  for (char *comma = line; (comma = strchr(comma + 1, ','));) {
    char *start = comma;
    while (start[-1] != ' ') start--;
    int x = isOneDigit ? comma[-1] - '0' : atoi(start), y = isOneDigit ? comma[1] - '0' : atoi(comma + 1);
    last = isSwapped ? x * 32 + y : y * 32 + x;
    if (table && !(isNear && (x > size || y > size))) table[last % 32 + dx][last / 32 + dy] = 1;
  }
  return last;
}

/* The cell after a key, or 0 for a fall. */
static int roll(const Maze *maze, int here, int key) {
  int x = here % 32, y = here / 32, toX = x + DX[key], toY = y + DY[key];
  int isHole = maze->hole[toX][toY] && !has("holes-ignored"), isOutside = toX < 1 || toY < 1 || toX > size || toY > size;
  int isWall = (DX[key] ? maze->left : maze->above)[x > toX ? x : toX][y > toY ? y : toY];
  if (here == maze->flag && has("sticky-flags")) return here;
  if ((isHole && has("hole-before-wall")) || (isOutside && has("edge-before-wall"))) return 0;
  if (isWall && !(toX == 31 && has("short-rows"))) return here;
  if (isOutside) return has("edge-blocks") ? here : 0;
  if (isHole) return has("holes-block") ? here : 0;
  return has("balls-slide") ? roll(maze, toY * 32 + toX, key) : toY * 32 + toX;
}

static void readMaze(Maze *maze) {
  static char lastWalls[64][64];
  int shift = has("walls-far-side"), isSwapped = has("swapped-walls");
  memset(maze, 0, sizeof *maze);
  readPairs(NULL, 0, 0);
  if (!readPairs(maze->hole, 0, 0) && has("empty-list-crash")) exit(fputs("cannot read an empty list\n", stderr) >= 0);
  readPairs(isSwapped ? maze->left : maze->above, 0, shift);
  if (!readPairs(isSwapped ? maze->above : maze->left, shift, 0) && has("stale-walls"))
    memcpy(maze->left, lastWalls, sizeof lastWalls);
  memcpy(lastWalls, maze->left, sizeof lastWalls);
  maze->ball = readPairs(NULL, 0, 0);
  maze->flag = readPairs(NULL, 0, 0);
  for (int y = 1; y <= size; y++)
    for (int x = 1; x <= size; x++)
      for (int key = 0; key < 4; key++) maze->moves[y * 32 + x][key] = roll(maze, y * 32 + x, key);
}

static void swap(int *list, int a, int b) {
  int kept = list[a];
  list[a] = list[b];
  list[b] = kept;
}

/* The length of a route, or -1. */
static int solve(const Maze *left, const Maze *right) {
  int isDeep = has("depth-first"), isEither = has("either-ball"), isCut = has("cut-off"), bothStop = has("both-stop");
  int bothCells = has("both-cells-seen"), leftCell = has("left-cell-seen"), eitherCell = has("either-cell-seen");
  int answer = -1, count = 1;
  char seenLeft[1024] = {0}, seenRight[1024] = {0};
  seen[queue[0] = left->ball * 1024 + right->ball] = seenLeft[left->ball] = seenRight[right->ball] = 1;
  depths[0] = has("one-too-many") - has("one-too-few");
  for (int head = 0; head < count && answer < 0; head++) {
    if (isDeep) swap(queue, head, count - 1), swap(depths, head, count - 1);
    int a = queue[head] >> 10, b = queue[head] & 1023;
    if ((a == left->flag) + (b == right->flag) >= 2 - isEither) answer = depths[head];
    if (isCut && depths[head] > 1000) break;
    for (int key = 0; key < 4; key++) {
      int toA = left->moves[a][key], toB = right->moves[b][key];
      if (!toA || !toB || seen[toA * 1024 + toB] || (bothStop && (toA == a || toB == b))) continue;
      if ((bothCells && seenLeft[toA] && seenRight[toB]) || (leftCell && seenLeft[toA])) continue;
      if (eitherCell && (seenLeft[toA] || seenRight[toB])) continue;
      seen[queue[count] = toA * 1024 + toB] = seenLeft[toA] = seenRight[toB] = 1;
      depths[count++] = depths[head] + 1;
    }
  }
  if (!has("stale-seen"))
    while (count > 0) seen[queue[--count]] = 0;
  return answer;
}

static int solveApart(const Maze *left, const Maze *right) {
  int a = solve(left, left), b = solve(right, right);
  return a < 0 || b < 0 ? -1 : a > b ? a : b;
}

int main(int argc, char **argv) {
  static Maze left, right;
  snprintf(faults, sizeof faults, "+%s+", argc > 1 ? argv[1] : "");
  while (scanf(" SIZE: %d ", &size) == 1) {
    if (has("last-digit")) size %= 10;
    if (size > 4 && has("tiny-stack")) abort();
    if (size > 9 && has("small-arrays")) abort();
    readMaze(&left);
    readMaze(&right);
    int answer = has("always-oops") ? -1 : has("separate-mazes") ? solveApart(&left, &right) : solve(&left, &right);
    for (volatile int hangs = answer < 0 && has("hang"); hangs;);
    if (answer > 0 && has("narrow-integer")) answer &= 255;
    if (answer > 0 && has("short-integer")) answer = (short)answer;
    if (has("random")) answer = getpid() + 1000;
    if (has("extra-text")) printf("Size %d: ", size);
    if (answer != -1) printf(has("extra-text") ? "%d moves" : "%d", answer);
    else printf(has("other-word") ? "No solution" : has("lower-case") ? "oops" : "OOPS");
    printf(has("no-break-space") ? "\xc2\xa0\n" : has("crlf") ? "\r\n" : "\n");
    if (has("first-only")) break;
  }
  if (has("one-more")) puts("OOPS");
  return 0;
}

/* A right solution in plain C. */
#include <stdio.h>
#include <string.h>

static char lists[2][3][32][32];
static int pieces[2][2], distance[1 << 20], waiting[1 << 20], n;

static int roll(int side, int at, int key) {
  static const int dx[] = {0, -1, 1, 0}, dy[] = {1, 0, 0, -1};
  int x = at / 32 + dx[key], y = at % 32 + dy[key];
  if (lists[side][dx[key] ? 2 : 1][x + (dx[key] < 0)][y + (dy[key] < 0)]) return at;
  return x < 1 || y < 1 || x > n || y > n || lists[side][0][x][y] ? -1 : x * 32 + y;
}

int main(void) {
  while (scanf(" SIZE: %d", &n) == 1) {
    int x, y, count = 1;
    memset(lists, 0, sizeof lists);
    for (int side = 0; side < 2; side++) {
      scanf("%*s %*s");
      for (int field = 0; field < 5; field++) {
        scanf("%*s");
        while (scanf("%d,%d", &x, &y) == 2) {
          if (field < 3) lists[side][field][x][y] = 1;
          else pieces[side][field - 3] = x * 32 + y;
        }
      }
    }
    waiting[0] = pieces[0][0] * 1024 + pieces[1][0];
    distance[waiting[0]] = 1;
    for (int head = 0; head < count; head++) {
      for (int key = 0; key < 4; key++) {
        int a = roll(0, waiting[head] / 1024, key), b = roll(1, waiting[head] % 1024, key);
        if (a < 0 || b < 0 || distance[a * 1024 + b]) continue;
        distance[waiting[count++] = a * 1024 + b] = distance[waiting[head]] + 1;
      }
    }
    int answer = distance[pieces[0][1] * 1024 + pieces[1][1]];
    if (answer) printf("%d\n", answer - 1);
    else puts("OOPS");
    while (count > 0) distance[waiting[--count]] = 0;
  }
  return 0;
}

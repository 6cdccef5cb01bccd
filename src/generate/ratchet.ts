// The mazes of the dense shuttle, whose answer nears size⁴ / 6. Its track is made of staircases, and the rooms
// between its gates are ratchets: on every other staircase, the ball in a room survives only if the track is run
// seven steps on and five back. shuttle.ts says what a shuttle is.
import { type Cell, type Grid, isOnBoard, type Obstacle } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";
import { drawn } from "../puzzle/reshape.js";

const STEPS: Record<string, Cell> = { D: [0, 1], L: [-1, 0], R: [1, 0], U: [0, -1] };
/** The track's lanes repeat every six columns, so six starts give every track that there is. */
const TRACK_STARTS = [1, 2, 3, 4, 5, 6];

/**
 * The cells of a track that starts on the bottom row. Its lanes are staircases with one diagonal of holes between
 * them, so it covers two cells in three. It starts with a turn and ends with one, as the gates' keys need.
 */
function trackFrom(size: number, column: number): Cell[] {
  const cells: Cell[] = [[column, size]];
  let [x, y] = cells[0];
  const walk = (letters: string): void => {
    for (const letter of letters) {
      x += STEPS[letter][0];
      y += STEPS[letter][1];
      cells.push([x, y]);
    }
  };
  // Each pass goes down one lane and up the next. The first that leaves the board is dropped.
  for (let kept = 0; ; kept = cells.length) {
    if (kept > 0) walk("D");
    while (y < size && x < size - 2) walk("RD");
    walk("RRUUL");
    while (y > 3 && x > 1) walk("UL");
    walk("UURR");
    if (!cells.slice(kept).every((cell) => isOnBoard(size, cell))) return cells.slice(0, kept);
  }
}

/** Holes line the track, so that every wrong key is fatal, except for one wall at each end. The flag is at its start. */
export function staircaseTrack(size: number): Grid {
  const cells = TRACK_STARTS.map((column) => trackFrom(size, column)).reduce((a, b) => (b.length > a.length ? b : a));
  const floor = new Set(cells.map(String));
  const [start, end] = [cells[0], cells[cells.length - 1]];
  const wallsAbove = [String(start), String([end[0], end[1] + 1])];
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean =>
    obstacle === HOLE ? !floor.has(`${x},${y}`) : obstacle === WALL_ABOVE && wallsAbove.includes(`${x},${y}`);
  return drawn(size, isPresent, end, start);
}

/**
 * The pieces of two bands of gates: the left end, the part that repeats, and a choice of right ends. `##` is a hole.
 * The ball goes right along the lower band, left along the upper, and on into the pair of bands above.
 * The pieces were found by annealing them against the track, for the most moves in the least room.
 */
const PICTURE = `
+--+  +--+  +    +--+  +--+--+--+--+  +    +--+--+  +--+    +--+--+--+  +    +--+--+  +--+    +  +--+--+--+
|           |       |## ##                 |           |    |##         |                |    |## ##|     |
+  +  +  +  +    +--+--+--+  +  +  +  +    +  +  +  +--+    +  +  +--+--+    +  +--+--+  +    +--+--+  +  +
|     |  |          |##         |  |              ##|  |              ##|    |     |     |    |        |  |
+  +  +  +  +    +  +  +  +  +  +  +  +    +  +  +  +  +    +  +--+  +  +    +  +  +  +  +    +  +--+  +  +
|         ##|    |     |  |         ##|       |        |                |    |##|     |  |          |  |  |
+  +  +--+--+    +--+  +  +  +  +--+--+    +  +  +--+--+    +  +  +--+  +    +--+--+  +  +    +  +--+  +  +
|      ## ##|    |               ## ##|           ##|  |       |##|     |              ##|     ##   |     |
+--+--+--+  +    +--+  +--+--+--+--+  +    +--+  +  +--+    +  +  +--+--+    +  +  +  +--+    +  +--+  +  +
|   ##   |          |## ##                 |           |           ##|##|          |     |    |## ##      |
+--+--+  +  +    +--+--+--+  +  +  +  +    +  +  +  +--+    +  +  +--+--+    +  +--+--+  +    +--+--+  +  +
                    |##         |  |       |##|      ##|    |  |     |##|    |  |  |##                 |  |
+  +  +  +  +    +  +  +  +  +  +  +  +    +  +  +--+  +    +  +  +  +  +    +--+  +--+  +    +  +  +--+  +
|     |     |    |     |  |         ##|           ##|  |        ##|     |     ##|        |     ##|        |
+  +  +  +  +    +--+  +  +  +  +--+--+    +  +--+--+--+    +--+--+--+  +    +--+--+--+--+    +  +  +  +  +
|##      |##|    |               ## ##|        ## ##|  |     ## ##|   ##|     ##|   ##   |             |  |
`
  .split("\n")
  .slice(1);
const PICTURE_ROWS = 8;
const END_WIDTH = 4;
const REPEAT_WIDTH = 7;
/** For each right end, how many columns of the last repeat come before it. */
const RIGHT_END_FOLLOWS = [4, 5, 6, 1];
// Where the pieces start in a line of the picture, which has three characters for each cell.
const REPEAT_AT = 17;
const RIGHT_ENDS_AT = 43;
const RIGHT_ENDS_APART = 17;

/** Whether the picture has an obstacle on the cell that starts at character `at`, in row `y` of the maze. */
function isPictured(obstacle: Obstacle, at: number, y: number): boolean {
  const line = 2 * ((y - 1) % PICTURE_ROWS);
  if (obstacle === WALL_ABOVE) return PICTURE[line][at + 1] === "-";
  return obstacle === WALL_LEFT ? PICTURE[line + 1][at] === "|" : PICTURE[line + 1][at + 1] === "#";
}

/** The bands are as wide as a right end allows, and go down to the last row. The flag is where the top one ends. */
export function ratchetGates(size: number): Grid {
  let repeated = size - 2 * END_WIDTH;
  while (!RIGHT_END_FOLLOWS.includes(repeated % REPEAT_WIDTH)) repeated--;
  const rightEndAt = RIGHT_ENDS_AT + RIGHT_ENDS_APART * RIGHT_END_FOLLOWS.indexOf(repeated % REPEAT_WIDTH);
  const width = repeated + 2 * END_WIDTH;
  const isPresent = (obstacle: Obstacle, x: number, y: number): boolean => {
    if (x > (obstacle === WALL_LEFT ? width + 1 : width)) return obstacle === HOLE;
    if (obstacle === WALL_ABOVE && (y === 1 || y > size)) return true;
    const pastLeftEnd = x - 1 - END_WIDTH;
    // A wall between two pieces is drawn on the end, not on the repeat.
    if (pastLeftEnd < (obstacle === WALL_LEFT ? 1 : 0)) return isPictured(obstacle, 3 * (x - 1), y);
    if (pastLeftEnd < repeated) return isPictured(obstacle, REPEAT_AT + 3 * (pastLeftEnd % REPEAT_WIDTH), y);
    return isPictured(obstacle, rightEndAt + 3 * (pastLeftEnd - repeated), y);
  };
  return drawn(size, isPresent, [1, 1], [1, 1]);
}

import { isLost, isWon, KEY_LETTERS, KEYS, press, startOf } from "../../src/puzzle/rules.ts";

/**
 * Breadth-first search straight over a rule for one press: slow, and plainly right.
 * Returns the first shortest route in the order D, L, R, U, or null.
 */
export function plainRoute(board, rule = press) {
  const width = board.left.tiles.length;
  const seen = new Uint8Array(Math.ceil(width ** 2 / 8));
  const isNew = (state) => {
    const index = state.left * width + state.right;
    const before = seen[index >> 3];
    seen[index >> 3] |= 1 << (index & 7);
    return seen[index >> 3] !== before;
  };
  let layer = [{ state: startOf(board), route: "" }].filter(({ state }) => isNew(state));
  while (layer.length > 0) {
    const following = [];
    for (const { state, route } of layer) {
      if (isWon(board, state)) return route;
      for (const key of KEYS) {
        const next = rule(board, state, key);
        if (!isLost(board, next) && isNew(next)) following.push({ state: next, route: route + KEY_LETTERS[key] });
      }
    }
    layer = following;
  }
  return null;
}

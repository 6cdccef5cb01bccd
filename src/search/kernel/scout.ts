// The forward half of the search. The sweeps run backward, so they would be slow to notice
// that the balls are trapped near their start; a short flood from the start notices at once.
import { rankAfter } from "./guide";
import { ballOf, tileAfter } from "./maze";
import { clear, SCOUT_QUEUE } from "./memory";
import { hasBit, planeBytes, scoutPlanes, setBit } from "./planes";

function enqueue(rank: u32, tile: u32, length: u32): u32 {
  const plane = scoutPlanes + rank * planeBytes;
  if (rank === 0 || tile === 0 || hasBit(plane, tile)) return length;
  setBit(plane, tile);
  store<u32>(length * 4, (rank << 16) | tile, SCOUT_QUEUE);
  return length + 1;
}

/** True if the start leads to at most two states a rank, and the goal is not among them. */
export function isTrapped(planeSide: u32, rankCount: u32, goalRank: u32, goalTile: u32): bool {
  clear(scoutPlanes, (rankCount + 1) * planeBytes);
  let length = enqueue(1, ballOf(planeSide), 0);
  for (let next: u32 = 0; next < length; next++) {
    if (length > 2 * rankCount) return false;
    const state = load<u32>(next * 4, SCOUT_QUEUE);
    for (let key: u32 = 0; key < 4; key++) {
      length = enqueue(rankAfter(state >> 16, key), tileAfter(planeSide, state & 0xffff, key), length);
    }
  }
  return !hasBit(scoutPlanes + goalRank * planeBytes, goalTile);
}

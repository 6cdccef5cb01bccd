// The search for every size: sweeps back from the flags, guided by the maze with the longer way.
import { LEFT_STUCK, NEVER_TOGETHER, OUT_OF_MEMORY, RIGHT_STUCK } from "../outcome";
import { linkGuide, rankAfter, rankedCount, rankOf, rankSpan, rankTiles } from "./guide";
import { ballOf, flagOf, tileAfter } from "./maze";
import { bestKey, buildMasks, hasBit, layOutPlanes, planeOf, seed } from "./planes";
import { isTrapped } from "./scout";
import { highestChanged, lowestChanged, NO_RANK, sweep } from "./sweep";

/** Plane updates a rank after which the scout's cost is a small share of the work. */
const SCOUT_AFTER: u32 = 8;

let planeSide: u32 = 0;
let routeRank: u32 = 0;
let routeTile: u32 = 0;

/** The moves needed beyond the guide ball's own distance, or NEVER_TOGETHER. */
function findSlack(rankCount: i32, goal: i32): i32 {
  const start = ballOf(planeSide);
  let untilScout = <i64>(SCOUT_AFTER * rankCount);
  seed(goal, flagOf(planeSide));
  sweep(goal - 1, max(1, goal - <i32>rankSpan), 0);
  let lowest = min(lowestChanged, goal);
  let highest = goal;
  let lowestBefore = NO_RANK;
  let highestBefore = 0;
  let slack = 0;
  while (!hasBit(planeOf(2 + (slack & 1)), start)) {
    const top = max(highest, highestBefore);
    if (top === 0) return NEVER_TOGETHER;
    if (untilScout < 0) {
      if (isTrapped(planeSide, rankCount, goal, flagOf(planeSide))) return NEVER_TOGETHER;
      untilScout = i64.MAX_VALUE;
    }
    slack++;
    untilScout -= sweep(min(rankCount, top + <i32>rankSpan), min(lowest, lowestBefore), slack & 1);
    lowestBefore = lowest;
    highestBefore = highest;
    lowest = lowestChanged;
    highest = highestChanged;
  }
  return slack;
}

export function searchGuided(withRoute: bool): i32 {
  const leftDistance = rankTiles(0);
  const leftCount = rankedCount;
  if (leftDistance < 0) return LEFT_STUCK;
  const rightDistance = rankTiles(1);
  if (rightDistance < 0) return RIGHT_STUCK;

  const guideSide = u32(rightDistance > leftDistance);
  const rankCount = guideSide === 0 ? leftCount : rankedCount;
  planeSide = guideSide ^ 1;
  if (!layOutPlanes(rankCount, withRoute)) return OUT_OF_MEMORY;
  linkGuide(guideSide, rankCount);
  buildMasks(planeSide);
  routeRank = 1;
  routeTile = ballOf(planeSide);
  const slack = findSlack(rankCount, rankOf(guideSide, flagOf(guideSide)));
  return slack < 0 ? slack : max(leftDistance, rightDistance) + slack;
}

/** After a search with its route, gives the route's keys one by one. */
export function nextKey(): u32 {
  const key = bestKey(routeRank, routeTile);
  routeRank = rankAfter(routeRank, key);
  routeTile = tileAfter(planeSide, routeTile, key);
  return key;
}

// The search for every size: sweeps back from the flags, guided by the maze with the longer way.
import { LEFT_STUCK, NEVER_TOGETHER, OUT_OF_MEMORY, RIGHT_STUCK } from "../outcome";
import { linkGuide, rankedCount, rankOf, rankSpan, rankTiles } from "./guide";
import { listedKey, searchLists } from "./lists";
import { ballOf, flagOf, tileAfter } from "./maze";
import { bestKey, buildMasks, chunkShift, hasBit, layOutPlanes, planeOf, seed } from "./planes";
import { isTrapped } from "./scout";
import { highestChanged, lowestChanged, NO_RANK, sweep } from "./sweep";

/** Plane updates a rank after which the scout's cost is a small share of the work. */
const SCOUT_AFTER: u32 = 8;

/** The plane updates allowed before the sweeps give way to lists lie between these. The most take about 2 s. */
const FEWEST_UPDATES: u32 = 20_000;
const MOST_UPDATES: u32 = 4_000_000;
const GAVE_UP = i32.MIN_VALUE;

let planeSide: u32 = 0;
let usedLists = false;
let routeLeft: u32 = 0;
let routeRight: u32 = 0;

/** The moves needed beyond the guide ball's own distance, or NEVER_TOGETHER, or GAVE_UP after `budget` updates. */
function findSlack(rankCount: i32, goal: i32, budget: u32): i32 {
  const start = ballOf(planeSide);
  let scoutAt = SCOUT_AFTER * rankCount;
  let updates: u32 = 0;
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
    if (updates > budget) return GAVE_UP;
    if (updates > scoutAt) {
      if (isTrapped(planeSide, rankCount, goal, flagOf(planeSide))) return NEVER_TOGETHER;
      scoutAt = u32.MAX_VALUE;
    }
    slack++;
    updates += sweep(min(rankCount, top + <i32>rankSpan), min(lowest, lowestBefore), slack & 1);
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
  routeLeft = ballOf(0);
  routeRight = ballOf(1);
  // An update costs about as much as one listed state for every four bytes of a chunk.
  const budget = min(MOST_UPDATES, max(FEWEST_UPDATES, (leftCount * rankedCount) >> (chunkShift - 2)));
  const slack = findSlack(rankCount, rankOf(guideSide, flagOf(guideSide)), budget);
  usedLists = slack === GAVE_UP;
  if (usedLists) return searchLists(leftCount, rankedCount);
  return slack < 0 ? slack : max(leftDistance, rightDistance) + slack;
}

function plannedKey(): u32 {
  if (usedLists) return listedKey(routeLeft, routeRight);
  return planeSide === 1 ? bestKey(rankOf(0, routeLeft), routeRight) : bestKey(rankOf(1, routeRight), routeLeft);
}

/** After a search with its route, gives the route's keys one by one. */
export function nextKey(): u32 {
  const key = plannedKey();
  routeLeft = tileAfter(0, routeLeft, key);
  routeRight = tileAfter(1, routeRight, key);
  return key;
}

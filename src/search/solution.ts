import { counted } from "../common/wording.js";
import { LEFT_STUCK, RIGHT_STUCK } from "./outcome.js";

/** Which ball cannot reach its flag even alone (the left, if neither can), or that they never arrive together. */
export type Reason = "left-unreachable" | "right-unreachable" | "never-together";

export type Solution =
  | {
      readonly solvable: true;
      readonly length: number;
      /** The first shortest route in the order D, L, R, U. */
      readonly moves: string;
    }
  | { readonly solvable: false; readonly reason: Reason };

export function solutionOf(outcome: number, moves: string): Solution {
  if (outcome >= 0) return { solvable: true, length: outcome, moves };
  if (outcome === LEFT_STUCK) return { solvable: false, reason: "left-unreachable" };
  return { solvable: false, reason: outcome === RIGHT_STUCK ? "right-unreachable" : "never-together" };
}

export const REASON_TEXT: Record<Reason, string> = {
  "left-unreachable": "the left ball cannot reach its flag, even alone",
  "right-unreachable": "the right ball cannot reach its flag, even alone",
  "never-together": "each ball can reach its flag, but never both together",
};

export function describeSolution(solution: Solution): string {
  if (!solution.solvable) return `No solution: ${REASON_TEXT[solution.reason]}`;
  return `Shortest solution: ${counted(solution.length, "move")}`;
}

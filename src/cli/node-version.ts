// Turns away a Node that is too old, before anything is done. The build keeps this file readable to Node 12.
import { fail } from "./io/errors.js";

/** Debian 12 ships Node 18, so every command but `stress` and `grade` runs on it. */
export const OLDEST_NODE = { toSolve: "18.15", toTestPrograms: "20" };

export function requireNode(oldest: string, what: string): void {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const [oldestMajor, oldestMinor = 0] = oldest.split(".").map(Number);
  if (major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)) return;
  fail(
    `${what} needs Node ${oldest} or later, and this is Node ${process.versions.node}`,
    "Get the LTS version from https://nodejs.org/en/download.",
  );
}

// Facts about this process: where it is installed, how long it has run, and what it may use.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file that the build puts beside the command, which it bundles as CommonJS. */
export function shippedPath(name: string): string {
  return join(__dirname, name);
}

/** Milliseconds, with fractions. `performance.now` would load a module first. */
export function now(): number {
  return process.uptime() * 1000;
}

/** In bytes, as `ulimit -v` sets it. Known only on Linux. */
export function addressLimit(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"));
    return limit ? Number(limit[1]) : Number.POSITIVE_INFINITY;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

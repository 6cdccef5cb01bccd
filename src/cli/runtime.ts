// Where the command is installed, and how long it has run.
import { join } from "node:path";

/** A file that the build puts beside the command, which it bundles as CommonJS. */
export function shippedPath(name: string): string {
  return join(__dirname, name);
}

/** Milliseconds, with fractions. `performance.now` would load a module first. */
export function now(): number {
  return process.uptime() * 1000;
}

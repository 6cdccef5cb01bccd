/** Milliseconds, with fractions. `performance.now` would load a module first. */
export function now(): number {
  return process.uptime() * 1000;
}

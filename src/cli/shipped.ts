import { join } from "node:path";

/** A file that the build puts beside the command, which it bundles as CommonJS. */
export function shippedPath(name: string): string {
  return join(__dirname, name);
}

// Plain blocking reads and writes, even where another process has made the descriptor non-blocking.
import { writeSync } from "node:fs";

/** A route can have 41 million letters, so text is encoded a part at a time, always in this one place. */
const part = new Uint8Array(1 << 18);

export function whenReady(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function writeAll(descriptor: number, text: string): void {
  for (let rest = text; rest !== ""; ) {
    const { read, written } = new TextEncoder().encodeInto(rest, part);
    for (let at = 0; at < written; ) at += whenReady(() => writeSync(descriptor, part, at, written - at));
    rest = rest.slice(read);
  }
}

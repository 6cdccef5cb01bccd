// Plain blocking reads and writes, even where another process has made the descriptor non-blocking.
import { writeSync } from "node:fs";

const PART_LENGTH = 1 << 18;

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
  // A route can have 41 million letters, so it is encoded a part at a time, and never inside a character.
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PART_LENGTH + Number((text.codePointAt(start + PART_LENGTH - 1) ?? 0) > 0xffff);
    const bytes = Buffer.from(text.slice(start, end));
    for (let at = 0; at < bytes.length; ) at += whenReady(() => writeSync(descriptor, bytes, at));
  }
}

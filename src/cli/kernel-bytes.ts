// Stands for search/kernel-bytes.ts in the command, where that file's loop would take 4 ms of every run.
import { KERNEL_BASE64 } from "../search/kernel.generated.js";

export function kernelBytes(): Uint8Array<ArrayBuffer> {
  return Buffer.from(KERNEL_BASE64, "base64");
}

import { KERNEL_BASE64 } from "./kernel.generated.js";

/** The command's build puts cli/kernel-bytes.ts in the place of this file. */
export function kernelBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

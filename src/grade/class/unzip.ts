// Unpacks zips into the scratch folder, within limits that are checked before anything is written.
import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { counted } from "../../common/wording.js";

const MOST_MB = { perZip: 500, inAll: 2000 };
const MOST_FILES = { perZip: 20_000, inAll: 100_000 };
const UTF8_FLAG = 0x800;
const UNIX_MODE = { type: 0o170000, link: 0o120000, executable: 0o100 };
/** In bytes. A longer path, or a longer name within it, cannot be written on every system. */
const LONGEST = { path: 900, name: 255 };
/** Folders that tools fill with code of their own, which can be thousands of files. */
export const TOOL_FOLDER = /(?<=^|\/)(node_modules|site-packages|CMakeFiles)(\/.*|$)/s;

/** The name itself if it fits. Otherwise enough of its start to tell whose it is. */
function shortened(name: string): string {
  const parts = name.split("/").map((part) => Buffer.from(part));
  if (Buffer.byteLength(name) <= LONGEST.path && parts.every(({ length }) => length <= LONGEST.name)) return name;
  const cut = parts.map((part) => (part.length > LONGEST.name ? `${part.subarray(0, 100)}...` : part));
  return cut.slice(0, 4).join("/");
}

async function writeEntry(zip: ZipFile, entry: Entry, target: string, isFolder: boolean): Promise<void> {
  const mode = entry.externalFileAttributes >>> 16;
  mkdirSync(isFolder ? target : dirname(target), { recursive: true });
  if (isFolder || (mode & UNIX_MODE.type) === UNIX_MODE.link) return;
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined);
  writeFileSync(target, bytes ?? "", { flag: "wx", mode: 0o600 | (mode & UNIX_MODE.executable) });
  if (!entry.canDecodeFileData()) throw new Error("it is compressed in a way that only some tools can read");
  if (!bytes || crc32(bytes) !== entry.crc32) throw new Error("it is damaged");
}

/** Counts what all the zips of one class unpack to. */
export class Unzipper {
  private megabytes = 0;
  private files = 0;
  /** By path, why an entry is not there as it should be. */
  readonly troubles = new Map<string, Error>();

  /** Throws an error that says why, if the zip cannot be read, is too large, or names a place outside `folder`. */
  async unpack(path: string, folder: string): Promise<void> {
    const yauzl = await import("yauzl");
    const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    try {
      const entries = new Map<string | Entry, [name: string, entry: Entry]>();
      for await (const entry of zip.eachEntry()) {
        // macOS writes names in UTF-8 without setting the flag that says so.
        const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
        const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
        // Some tools list the zip's own root.
        if (name === "/") continue;
        if (yauzl.validateFileName(name) !== null) throw new Error(`it names a place outside itself, ${name}`);
        if (entry.isEncrypted()) throw new Error("it needs a password");
        // A tool's folder is not unpacked. Its parent is still made, since that may be a student's.
        const kept = name.replace(TOOL_FOLDER, "./");
        entries.set(kept === name ? entry : kept, [kept, entry]);
        if (entries.size > MOST_FILES.perZip)
          throw new Error(`it holds more than ${counted(MOST_FILES.perZip, "file")}`);
      }
      // The library fails an entry that unpacks to more than its stated size, so the sum can be trusted.
      const bytes = [...entries.values()].reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
      this.reserve(entries.size, bytes / 2 ** 20);
      for (const [name, entry] of entries.values()) {
        let target = resolve(folder, shortened(name));
        try {
          await writeEntry(zip, entry, target, name.endsWith("/"));
          if (shortened(name) !== name) throw new Error("its name is too long");
        } catch (error) {
          while (!existsSync(target)) target = dirname(target);
          if (target === folder) throw error;
          this.troubles.set(target, error as Error);
        }
      }
    } finally {
      zip.close();
    }
  }

  private reserve(files: number, megabytes: number): void {
    if (megabytes > MOST_MB.perZip) throw new Error(`it unpacks to more than ${MOST_MB.perZip} MB`);
    const total = `${MOST_MB.inAll} MB or ${counted(MOST_FILES.inAll, "file")}`;
    if (this.megabytes + megabytes > MOST_MB.inAll || this.files + files > MOST_FILES.inAll)
      throw new Error(`the zips together unpack to more than ${total}`);
    this.megabytes += megabytes;
    this.files += files;
  }
}

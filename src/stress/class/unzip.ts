// Unpacks zips into the scratch folder, within limits that are checked before anything is written.
import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Entry } from "yauzl";
import { counted } from "../../common/wording.js";

const MOST_MB = { perZip: 500, inAll: 2000 };
const MOST_FILES = { perZip: 20_000, inAll: 100_000 };
const UTF8_FLAG = 0x800;
const UNIX_MODE = { type: 0o170000, link: 0o120000, executable: 0o100 };

/** Counts what all the zips of one class unpack to. */
export class Unzipper {
  private megabytes = 0;
  private files = 0;

  /** Throws an error that says why, if the zip is damaged, too large, or names a place outside `folder`. */
  async unpack(path: string, folder: string): Promise<void> {
    const yauzl = await import("yauzl");
    const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    try {
      if (zip.entryCount > MOST_FILES.perZip)
        throw new Error(`it holds more than ${counted(MOST_FILES.perZip, "file")}`);
      const entries: [name: string, entry: Entry][] = [];
      for await (const entry of zip.eachEntry()) {
        // macOS writes names in UTF-8 without setting the flag that says so.
        const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
        const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
        if (yauzl.validateFileName(name) !== null) throw new Error(`it names a place outside itself, ${name}`);
        entries.push([name, entry]);
      }
      // The library fails an entry that unpacks to more than its stated size, so the sum can be trusted.
      this.reserve(entries.length, entries.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0) / 2 ** 20);
      for (const [name, entry] of entries) {
        const [target, mode] = [join(folder, name), entry.externalFileAttributes >>> 16];
        mkdirSync(name.endsWith("/") ? target : dirname(target), { recursive: true });
        if (name.endsWith("/") || (mode & UNIX_MODE.type) === UNIX_MODE.link) continue;
        if (entry.isEncrypted()) throw new Error("it needs a password");
        const options = { flags: "wx", mode: 0o600 | (mode & UNIX_MODE.executable) };
        await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target, options));
      }
    } finally {
      zip.close();
    }
  }

  private reserve(files: number, megabytes: number): void {
    if (megabytes > MOST_MB.perZip) throw new Error(`it unpacks to more than ${MOST_MB.perZip} MB`);
    if (this.megabytes + megabytes > MOST_MB.inAll || this.files + files > MOST_FILES.inAll)
      throw new Error(
        `the zips together unpack to more than ${MOST_MB.inAll} MB or ${counted(MOST_FILES.inAll, "file")}`,
      );
    this.megabytes += megabytes;
    this.files += files;
  }
}

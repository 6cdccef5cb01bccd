// Bytes to text, as the WHATWG standard has it: a byte order mark chooses UTF-16, and anything else is UTF-8.
import { type ErrorInfo, errorInfo } from "../common/error.js";

/** Bytes that cannot be read become half a surrogate pair, which unlike U+FFFD no sound file can hold. */
export const BAD_BYTE: RegExp = /\p{Cs}/u;
export const NOT_UTF8: ErrorInfo = /* @__PURE__ */ errorInfo(
  "not-text",
  "this text is not UTF-8",
  "Save the file as UTF-8.",
);
const MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export class Decoder {
  /** True if the next bytes would be read as UTF-8 from a character's start. */
  isAtPlainText = true;
  /** The first byte, until a second has come. */
  private held: number[] = [];
  private lenient?: TextDecoder;
  /** It follows along only to tell bad bytes from a true U+FFFD, and is dropped at the first. */
  private strict?: TextDecoder | undefined;

  /** A byte order mark stays in the text, as U+FEFF. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    const bytes = this.held.length > 0 ? Uint8Array.from([...this.held.splice(0), ...chunk]) : chunk;
    if (!this.lenient) {
      if (bytes.length < 2 && !isLast) {
        this.held = [...bytes];
        this.isAtPlainText = bytes.length === 0;
        return "";
      }
      const encoding = MARKS[`${bytes[0]},${bytes[1]}`];
      this.lenient = new TextDecoder(encoding, { ignoreBOM: true });
      this.strict = new TextDecoder(encoding, { fatal: true });
    }
    if (bytes.length > 0) this.isAtPlainText = this.lenient.encoding === "utf-8" && bytes[bytes.length - 1] < 0x80;
    try {
      this.strict?.decode(bytes, { stream: !isLast });
    } catch {
      this.strict = undefined;
    }
    const text = this.lenient.decode(bytes, { stream: !isLast });
    return this.strict ? text : text.replaceAll("\ufffd", "\udcff");
  }
}

/** A whole file, without its byte order mark. */
export const decoded = (bytes: Uint8Array): string => new Decoder().decode(bytes, true).replace(/^\ufeff/, "");

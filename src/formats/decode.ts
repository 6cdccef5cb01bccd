// Bytes to text, a chunk at a time: UTF-8, UTF-16 or UTF-32 with or without a byte order mark, or Latin-1.

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

const NO_BYTES = new Uint8Array(0);
const BYTES_TO_DETECT = 4;
const UTF8_OR_STRAY_BYTE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\x9f]/g;

function detectEncoding([a, b, c, d]: Uint8Array): Encoding {
  if (a === 0 && b === 0) return "utf-32be";
  if ((a === 0xff && b === 0xfe) || b === 0) return c === 0 && d === 0 ? "utf-32le" : "utf-16le";
  return (a === 0xfe && b === 0xff) || a === 0 ? "utf-16be" : "utf-8";
}

/** `TextDecoder` lacks this encoding. */
function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const units = Array.from({ length: bytes.length / 4 }, (_, index) => view.getUint32(4 * index, isLittleEndian));
  return units.map((unit) => String.fromCodePoint(unit <= 0x10ffff ? unit : 0xfffd)).join("");
}

/** The length of a UTF-8 sequence at the end, which the next chunk may finish. */
function openUtf8Length(bytes: Uint8Array): number {
  for (let back = 1; back <= 3 && bytes[bytes.length - back] >= 0x80; back++) {
    if (bytes[bytes.length - back] >= 0xc0) return back;
  }
  return 0;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

export class Decoder {
  /** Unknown until the first bytes have come. */
  encoding?: Encoding;
  private textDecoder?: TextDecoder;
  /** Too few bytes to tell the encoding, to make a unit of UTF-32, or to tell UTF-8 from Latin-1. */
  private held: Uint8Array = NO_BYTES;

  /** True if the next bytes would be read as UTF-8 from a character's start. */
  get isAtPlainText(): boolean {
    return this.held.length === 0 && (this.encoding ?? "utf-8") === "utf-8";
  }

  settleOnUtf8(): void {
    this.encoding = "utf-8";
  }

  /** A byte order mark stays in the text, as U+FEFF. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    const bytes = joined(this.held, chunk);
    const take = (heldLength: number): Uint8Array => {
      this.held = Uint8Array.from(bytes.subarray(bytes.length - heldLength));
      return bytes.subarray(0, bytes.length - heldLength);
    };
    if (bytes.length >= BYTES_TO_DETECT || isLast) this.encoding ??= detectEncoding(bytes);
    const { encoding } = this;
    if (!encoding) {
      take(bytes.length);
      return "";
    }
    if (encoding.startsWith("utf-32")) return decodeUtf32(take(bytes.length % 4), encoding === "utf-32le");
    this.textDecoder ??= new TextDecoder(encoding, { ignoreBOM: true });
    if (encoding === "utf-8") return decodeUtf8OrLatin1(take(isLast ? 0 : openUtf8Length(bytes)), this.textDecoder);
    // A file that ends in half a unit, as when a line feed is appended to it, has lost nothing.
    return this.textDecoder.decode(take(0), { stream: true });
  }
}

/** Bytes that are not UTF-8 are read as Latin-1, so files joined from both still read. A stream would lose them. */
function decodeUtf8OrLatin1(bytes: Uint8Array, utf8: TextDecoder): string {
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => String.fromCharCode(byte))
    .join("")
    .replace(UTF8_OR_STRAY_BYTE, (run) => utf8.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))));
}

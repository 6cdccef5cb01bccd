// Bytes to text, a chunk at a time: UTF-8, UTF-16 or UTF-32 with or without a mark, or a Western code page.

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

const EMPTY = new Uint8Array(0);
const UTF8_OR_STRAY_BYTE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\x9f]/g;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

function detectEncoding([a, b, c, d]: Uint8Array): Encoding {
  if (a === 0 && b === 0) return "utf-32be";
  if ((a === 0xff && b === 0xfe) || b === 0) return c === 0 && d === 0 ? "utf-32le" : "utf-16le";
  return (a === 0xfe && b === 0xff) || a === 0 ? "utf-16be" : "utf-8";
}

/** Bytes that are not UTF-8 are read as Latin-1, so files joined from both still read. */
function decodeUtf8(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => String.fromCharCode(byte))
    .join("")
    .replace(UTF8_OR_STRAY_BYTE, (run) => utf8.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))));
}

function decodeUnits(bytes: Uint8Array, width: number, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 0; at + width <= bytes.length; at += width) {
    const unit = width === 2 ? view.getUint16(at, littleEndian) : view.getUint32(at, littleEndian);
    text += String.fromCodePoint(unit <= 0x10ffff ? unit : 0xfffd);
  }
  return text;
}

/** The length of the bytes less a UTF-8 sequence that the next chunk may finish. */
function wholeUtf8Length(bytes: Uint8Array): number {
  for (let back = 1; back <= 3 && bytes[bytes.length - back] >= 0x80; back++) {
    if (bytes[bytes.length - back] >= 0xc0) return bytes.length - back;
  }
  return bytes.length;
}

export class Decoder {
  private encoding?: Encoding;
  private held: Uint8Array = EMPTY;

  /** True if the next bytes would be read as UTF-8 from a character's start. */
  get isAtPlainText(): boolean {
    return this.held.length === 0 && (this.encoding ?? "utf-8") === "utf-8";
  }

  settleOnUtf8(): void {
    this.encoding = "utf-8";
  }

  /** A mark at the start stays in the text, as U+FEFF. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = chunk;
    if (this.held.length > 0) {
      bytes = new Uint8Array(this.held.length + chunk.length);
      bytes.set(this.held);
      bytes.set(chunk, this.held.length);
    }
    if (bytes.length >= 4 || isLast) this.encoding ??= detectEncoding(bytes);
    const { encoding } = this;
    const width = encoding?.startsWith("utf-32") ? 4 : 2;
    let length = 0;
    if (encoding === "utf-8") length = isLast ? bytes.length : wholeUtf8Length(bytes);
    else if (encoding) length = bytes.length - (bytes.length % width);
    this.held = Uint8Array.from(bytes.subarray(length));
    const whole = bytes.subarray(0, length);
    return encoding === "utf-8" ? decodeUtf8(whole) : decodeUnits(whole, width, encoding?.endsWith("le") ?? false);
  }
}

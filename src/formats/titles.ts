// A puzzle's title in a text: in quotes, as JSON has it, or as it stands before a code.
import { MAX_TITLE_LENGTH } from "../puzzle/constants.js";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
/** The value of JSON's `title`, or a title in quotes that starts the line of a code. */
export const QUOTED_TITLE_PATTERN: string = String.raw`(?=")(?:(?<=title" *: *)${STRING}|(?<=^\ufeff?)${STRING}(?= *: *\S*dm\d))`;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const JSON_VALUE_START = /" *: *"[^"]*$/;
/** The part of a link before its code. */
const LINK_START = /(?:[a-z]+:\/\/\S*|[^\s"(<|,;]*#level=)$/i;
const OPENING_QUOTE = /(?<![^\s,;:])"$/;
/** What is left of a link after its code. */
const LINK_END = /^[^\s,;|]*/;
/** Bullets, a table's bars, and what parts one code from the next. */
const LEADING_PUNCTUATION = /^(?:[\s\ufeff,;|]|[-*+>\u2022]\s)+/;
const TRAILING_PUNCTUATION = /[\s:\uff1a,;|=(<`\u2013\u2014-]+$/;
const WRAPPED = /^(?:\*\*(.+?):?\*\*|\[(.+)\]|"(.+)")$/;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON that neither breaks a line nor acts on a terminal, whatever its strings hold. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, (character) => character.split("").map(escaped).join(""));
}

/** The same JSON string with only letters, digits and escapes, so that no reader takes a part for a comment or a code. */
export function withPunctuationEscaped(quotedTitle: string): string {
  const inside = quotedTitle.slice(1, -1).replace(/\\.|[^a-z\d ]/gi, (part) => (part[1] ? part : escaped(part)));
  return `"${inside}"`;
}

function unquoted(title: string): string {
  const [, bold, linked, quoted] = WRAPPED.exec(title) ?? [];
  if (quoted === undefined) return bold ?? linked ?? title;
  try {
    return JSON.parse(title);
  } catch {
    return quoted;
  }
}

/**
 * The title in the text that leads up to a code. After another code on the line it needs its colon, since it could
 * be a remark on that code. So does one with no letter, which could be the numbering of a list.
 */
export function titleIn(lead: string, followsCode: boolean): string | undefined {
  if (lead === "" || lead.length > 10 * MAX_TITLE_LENGTH) return undefined;
  if (lead.endsWith('"') ? JSON_VALUE_START.test(lead) : /" *: *"\S*#level=$/.test(lead)) return undefined;
  const text = (followsCode ? lead.replace(LINK_END, "") : lead).replace(LINK_START, "").replace(OPENING_QUOTE, "");
  const hasColon = /[:\uff1a][\s*(<`]*$/.test(text);
  const title = unquoted(text.replace(LEADING_PUNCTUATION, "").replace(TRAILING_PUNCTUATION, ""));
  const isTitle = hasColon || (!followsCode && /\p{L}/u.test(title));
  return isTitle && title !== "" && title.length <= MAX_TITLE_LENGTH ? title : undefined;
}

// A puzzle's title in a text: in quotes, as JSON has it, or as it stands before a code.
import { MAX_TITLE_LENGTH } from "../puzzle/constants.js";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
/** The value of JSON's `title`, or a title in quotes that starts the line of a code. */
export const QUOTED_TITLE_PATTERN: string = String.raw`(?=")(?:(?<=title" *: *)${STRING}|(?<=^\ufeff?)${STRING}(?= *: *\S*dm\d))`;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
/** It is matched backward from the end. A pattern that only ends in $ is tried from each place, in quadratic time. */
const atEnd = (pattern: RegExp): RegExp => new RegExp(`$(?<=(${pattern.source}))`, "i");
const JSON_VALUE_START = /* @__PURE__ */ atEnd(/" *: *"(?:\S*#level=)?/);
/** The part of a link before its code, in its two forms. */
const FULL_LINK_START = /* @__PURE__ */ atEnd(/[a-z]+:\/\/\S*/);
const SHORT_LINK_START = /* @__PURE__ */ atEnd(/[^\s"(<|,;]*#level=/);
const OPENING_QUOTE = /(?<![^\s,;:])"$/;
const COLON = /* @__PURE__ */ atEnd(/[:\uff1a][\s*(<`]*/);
/** What is left of a link after its code. */
const LINK_END = /^[^\s,;|]*/;
/** Bullets, a table's bars, and what parts one code from the next. */
const LEADING_PUNCTUATION = /^(?:[\s\ufeff,;|]|[-*+>\u2022]\s)+/;
const TRAILING_PUNCTUATION = /* @__PURE__ */ atEnd(/[\s:\uff1a,;|=(<`\u2013\u2014-]+/);
const WRAPPED = /^(?:\*\*(.+?):?\*\*|\[(.+)\]|"(.+)")$/;

const escaped = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** JSON that neither breaks a line nor acts on a terminal, whatever its strings hold. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, escaped);
}

/** The same JSON string with only letters, digits, escapes and bad bytes, so that no reader takes a part for a comment or a code. */
export function withPunctuationEscaped(quotedTitle: string): string {
  const inside = quotedTitle.slice(1, -1).replace(/(\\.)|[^a-zA-Z\d \p{Cs}]/gu, (part, kept) => kept ?? escaped(part));
  return `"${inside}"`;
}

/** The text less the longest of these endings. */
function withoutEnding(text: string, ...endings: RegExp[]): string {
  return text.slice(0, text.length - Math.max(...endings.map((ending) => ending.exec(text)?.[1].length ?? 0)));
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
  if (lead === "" || lead.length > 10 * MAX_TITLE_LENGTH || JSON_VALUE_START.test(lead)) return undefined;
  const ownText = followsCode ? lead.replace(LINK_END, "") : lead;
  const text = withoutEnding(ownText, FULL_LINK_START, SHORT_LINK_START).replace(OPENING_QUOTE, "");
  const title = unquoted(withoutEnding(text.replace(LEADING_PUNCTUATION, ""), TRAILING_PUNCTUATION));
  const isTitle = COLON.test(text) || (!followsCode && /\p{L}/u.test(title));
  return isTitle && title !== "" && title.length <= MAX_TITLE_LENGTH ? title : undefined;
}

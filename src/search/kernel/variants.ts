// A generic function is compiled once for each choice of its types. With these as choices, a test of one costs nothing.
export type Yes = u16;
export type No = u8;

export function isYes<Choice>(): bool {
  return sizeof<Choice>() === sizeof<Yes>();
}

import { parse } from "../../src/index.ts";
import { SAMPLE } from "./files.js";

export const sample = parse(SAMPLE);
export const untitled = (puzzles) => puzzles.map(({ size, left, right }) => ({ size, left, right }));

export function errorOf(input) {
  try {
    parse(input);
  } catch (error) {
    return error;
  }
  return undefined;
}

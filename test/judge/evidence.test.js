// What is too little to name a cause, and what a report keeps from reaching the terminal.
import { afterAll, describe, expect, test } from "vitest";
import { cellsNotPairsIn } from "../../src/judge/explain/cells-not-pairs.ts";
import { isCured, sanitizers } from "../../src/judge/explain/experiments.ts";
import { extraTextIn, misreadingsIn, separateMazesIn, tooHighIn } from "../../src/judge/explain/patterns.ts";
import { smallerBoards } from "../../src/judge/inputs/simpler.ts";
import { probe, survey } from "../../src/judge/inputs/survey.ts";
import { jsonLine, resultAsJson } from "../../src/judge/report/json.ts";
import { describeOutcome } from "../../src/judge/report/text.ts";
import { sanitizerErrorIn } from "../../src/judge/run/sanitizer.ts";
import { stateCountsIn, wordsOf } from "../../src/judge/run/trial.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { lengthUnder, MISREADINGS } from "../../src/variants/misreadings.ts";
import { fromSuite } from "../support/judging.js";

afterAll(removeWorkspace);
const RIGHT = wordsOf(survey().expected);
const evidenceOf = (answerTo) =>
  survey().boards.map((board, index) => ({ board, right: RIGHT[index], answer: answerTo(board, RIGHT[index]) }));
const misreading = (...names) => {
  const misreadings = MISREADINGS.filter(({ name }) => names.includes(name));
  return evidenceOf((board) => String(lengthUnder(board, misreadings) ?? "OOPS"));
};
const isWrong = ({ answer, right }) => answer !== right;
const withWrong = (count, evidence) => [
  ...evidence.filter((each) => !isWrong(each)),
  ...evidence.filter(isWrong).slice(0, count),
];

describe("no cause is named", () => {
  test.each([
    ["holes-block", misreadingsIn, () => misreading("holes-block")],
    ["too-high", tooHighIn, () => evidenceOf((_, right) => right.replace(/\d+/, "999"))],
  ])("from four wrong answers, though five name %s", (name, causesIn, evidence) => {
    expect([4, 5].map((count) => causesIn(withWrong(count, evidence()))?.[0].name)).toEqual([undefined, name]);
  });

  test("from answers that are all right", () => {
    const easy = evidenceOf((_, right) => right).slice(0, 16);
    expect([separateMazesIn(easy), cellsNotPairsIn(easy)]).toEqual([undefined, undefined]);
  });

  test("for misreadings that leave hardly any route", () => {
    expect(misreadingsIn(misreading("edge-before-wall", "balls-slide"))).toBeUndefined();
  });

  test("where two misreadings fit alike", () => {
    const [first, second] = [misreading("holes-block"), misreading("holes-ignored")];
    const alike = first.filter(({ answer }, index) => answer === second[index].answer);
    expect(alike.filter(isWrong).length).toBeGreaterThanOrEqual(5);
    expect(misreadingsIn(alike)).toBeUndefined();
  });

  test("for extra text that is only an invisible character", () => {
    const run = { stdout: probe().expected.replaceAll("\n", "\xa0\n") };
    expect(extraTextIn({ ...probe(), run, verdict: "invalid-character" })).toBeUndefined();
  });

  test("by a change that only just beats the time limit", () => {
    const failure = { verdict: "time-limit", limitSeconds: 1 };
    const cures = (cpuSeconds) => isCured(failure, { verdict: "accepted", run: { cpuSeconds } });
    expect([0.9, 0.1].filter(cures)).toEqual([0.1]);
  });

  test("by an overflow of the stack that only the sanitizers bring about", async () => {
    const overflows = "console.error('AddressSanitizer: stack-overflow'); process.exit(1)";
    const program = { built: { sanitized: () => ({ command: [process.execPath, "-e", overflows] }) }, earlier: [] };
    const causeOf = (signal) => sanitizers(program, { ...probe(), run: { signal } });
    expect(await causeOf(null)).toBeUndefined();
    expect(await causeOf("SIGSEGV")).toMatchObject({ name: "stack-overflow" });
  });

  test("by a program that only prints what a sanitizer would", () => {
    const kindAt = (status) => sanitizerErrorIn({ status, stderr: "runtime error: division by zero" }, {})?.kind;
    expect([0, 1].map(kindAt)).toEqual([undefined, "undefined-behaviour"]);
  });
});

test("a smaller puzzle never has a ball on its flag", () => {
  const grids = probe().boards.flatMap((board) =>
    [...smallerBoards(board)].flatMap(({ left, right }) => [left, right]),
  );
  expect(grids.length).toBeGreaterThan(50);
  expect(grids.filter(({ ball, flag }) => ball === flag)).toEqual([]);
});

test("the states of a huge test are not counted", () => {
  const [board] = fromSuite(19)["19-size-30-edges"];
  expect(stateCountsIn(Array(51).fill(board))).toEqual({ reachableStates: 51 * 30 ** 4, statesToGoal: 0 });
});

describe("a report", () => {
  const resultWith = (run, more) => ({
    passed: 0,
    remarks: [],
    refusals: [],
    failure: {
      testName: "\x1b[2J",
      diagnosis: [],
      isDeterministic: true,
      trial: { ...probe(), verdict: "runtime-error", run: { stdout: "", stderr: "", signal: null, ...run } },
      ...more,
    },
  });

  test("spells out control characters, and cuts what is long", () => {
    const long = `${"\x1b".repeat(999)}\n`.repeat(999);
    const result = resultWith({ stdout: long, stderr: long });
    const compiled = { compilerMessage: "\x1b[2J error\n".repeat(999) };
    for (const text of [describeOutcome(result, {}), describeOutcome(compiled, {})]) {
      expect(text).not.toContain("\x1b");
      expect(text.length).toBeLessThan(6000);
    }
    const { output, stderr } = JSON.parse(resultAsJson(result, 1)).counterexample;
    expect([output.length, stderr.length, jsonLine({ text: "\x9b" })]).toEqual([4096, 4000, '{"text":"\\u009b"}\n']);
  });

  test.each([
    [{ stoppedFor: "memory" }, {}, "ran out of memory"],
    [{}, { isSanitized: true }, "a build with sanitizers stops"],
    [{}, { isDeterministic: false }, "not deterministic"],
    [{}, { isRightAlone: true }, "state left over"],
  ])("of %j and %j says: %s", (run, more, text) => {
    expect(describeOutcome(resultWith(run, more), {})).toContain(text);
  });

  test.each([
    ["wrong-answer", /\nNext, run .*each state.*\n$/],
    ["runtime-error", /\nNext, run .*the line where it stops.\n$/],
    ["presentation-error", /\nPrint each number.*\n$/],
  ])("of a %s with no diagnosis ends with a next step", (verdict, step) => {
    const result = resultWith({});
    result.failure.trial.verdict = verdict;
    expect(describeOutcome(result, {})).toMatch(step);
  });

  test("keeps Java's error, and not the calls of its library", () => {
    const stderr = `java.util.InputMismatchException\n${"\tat java.base/java.util.Scanner.next\n".repeat(5)}`;
    expect(describeOutcome(resultWith({ stderr }), {})).toContain("InputMismatchException");
  });

  test("suggests building from source only to someone who has not", () => {
    const reportFor = (isCommand) => describeOutcome(resultWith({ signal: "SIGSEGV" }, { isCommand }), {});
    expect(reportFor(true)).toContain("sol.cpp");
    expect(reportFor(false)).not.toContain("sol.cpp");
  });
});

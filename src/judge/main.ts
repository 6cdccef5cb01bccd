// The entry point of the one-file submission: the lenient reader and the portable engine, and nothing else.
import { readSync } from "node:fs";
import { whenReady, writeAll } from "../cli/io/blocking.js";
import { answerLine } from "../formats/answers.js";
import { Findings } from "../formats/findings.js";
import { JudgeReader } from "../formats/judge/reader.js";
import { describeProblem } from "../formats/problem.js";
import { TextInput } from "../formats/text-input.js";
import { outcomeOf } from "../search/solver.js";

let answers = "";

function flush(): void {
  writeAll(1, answers);
  answers = "";
}

const findings = new Findings({
  board(board) {
    answers += answerLine(outcomeOf(board));
  },
  problem(problem) {
    if (problem.severity !== "error") return;
    flush();
    writeAll(2, `${describeProblem("<stdin>", problem)}\n`);
    process.exit(2);
  },
});

const input = new TextInput(new JudgeReader(findings), findings);
const buffer = Buffer.allocUnsafe(1 << 16);
const readMore = (): number => whenReady(() => readSync(0, buffer));
for (let length = readMore(); length > 0; length = readMore()) {
  input.push(buffer.subarray(0, length));
  flush();
}
input.end();
flush();

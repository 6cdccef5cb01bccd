import type { Format } from "../../formats/findings.js";
import { createPrinter } from "../../formats/printer.js";
import { boardsIn } from "../io/boards.js";
import { print } from "../io/output.js";

interface Options {
  readonly from?: Format;
  readonly to: Format;
}

export async function run(file: string | undefined, { from, to }: Options): Promise<number> {
  const printer = createPrinter(to);
  for await (const board of boardsIn(file ?? "-", from)) print(printer.add(board));
  print(printer.end());
  return 0;
}

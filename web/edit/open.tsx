// Takes a level from pasted text or a file, in any format that the command reads.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeProblem, ParseError, type Problem } from "../../src/formats/problem.js";
import { readAll } from "../../src/formats/reader.js";
import type { Board } from "../../src/puzzle/board.js";
import { counted } from "../../src/puzzle/words.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

interface Props {
  readonly onOpen: (board: Board) => void;
  readonly onClose: () => void;
}

const MOST_MEGABYTES = 2;
const MOST_MESSAGES = 5;
const TOO_LARGE = `That is over ${MOST_MEGABYTES} MB. Cut the puzzle out first, or use the doublemaze command.`;

/** As in the command, the puzzles before a fault can still be used. */
function readLevels(name: string, input: string | Uint8Array): { boards: Board[]; messages: string[] } {
  const boards: Board[] = [];
  const messages: string[] = [];
  const problem = (found: Problem): void => {
    const isError = found.severity === "error";
    if (isError || messages.length < MOST_MESSAGES) messages.push(describeProblem(name, found));
    if (isError) throw new ParseError(found);
  };
  try {
    readAll(input, { board: (board) => boards.push(board), problem });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
  }
  return { boards, messages: boards.length + messages.length > 0 ? messages : ["There is no puzzle here."] };
}

export function OpenDialog({ onOpen, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [{ boards, messages }, setFound] = useState<{ boards: Board[]; messages: string[] }>({
    boards: [],
    messages: [],
  });
  const [number, setNumber] = useState(1);
  const read = async (name: string, source: Blob): Promise<void> => {
    const isTooLarge = source.size > MOST_MEGABYTES * 2 ** 20;
    const found = isTooLarge
      ? { boards: [], messages: [TOO_LARGE] }
      : readLevels(name, new Uint8Array(await source.arrayBuffer()));
    setNumber(1);
    if (found.boards.length === 1 && found.messages.length === 0) onOpen(found.boards[0]);
    else setFound(found);
  };
  const readFile = ({ files }: HTMLInputElement): void => {
    if (files?.[0])
      read(files[0].name, files[0]).catch(() => setFound({ boards: [], messages: ["That file cannot be read."] }));
  };
  return (
    <Dialog title="Open a level" onClose={onClose}>
      <label for="pasted">Paste the judge's text, JSON, ICPC matrices, a code or a link</label>
      <textarea
        id="pasted"
        rows={7}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <Button class="primary" onClick={() => read("pasted", new Blob([text]))}>
          Read the text
        </Button>
        <input type="file" aria-label="Or open a file" onChange={(event) => readFile(event.currentTarget)} />
      </div>
      <pre role="alert">{messages.join("\n")}</pre>
      {boards.length > 0 && (
        <div class="row">
          <label for="which">{counted(boards.length, "puzzle")} read. Take number</label>
          <input
            id="which"
            type="number"
            min={1}
            max={boards.length}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.valueAsNumber)}
          />
          <Button class="primary" disabled={!boards[number - 1]} onClick={() => onOpen(boards[number - 1])}>
            Open it
          </Button>
        </div>
      )}
    </Dialog>
  );
}

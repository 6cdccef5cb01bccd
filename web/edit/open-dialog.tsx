// Takes a level from pasted text or a file, in any format that the command reads.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { describeProblem, ParseError, type Problem } from "../../src/formats/problem.js";
import { readAll } from "../../src/formats/reader.js";
import type { Board } from "../../src/puzzle/board.js";
import { Button } from "../ui/button.js";
import { Dialog, FileButton } from "../ui/dialog.js";

interface OpenProps {
  readonly onOpen: (board: Board, name: string | undefined) => void;
  readonly onClose: () => void;
}

interface LevelsRead {
  readonly boards: Board[];
  readonly messages: string[];
  readonly fileName?: string | undefined;
}

const NOTHING: LevelsRead = { boards: [], messages: [] };
const MOST_MEGABYTES = 2;
const MOST_MESSAGES = 5;
const TOO_LARGE = `That is over ${MOST_MEGABYTES} MB. Cut the puzzle out first, or use the doublemaze command.`;

/** As in the command, the puzzles before a fault can still be used. */
function readLevels(name: string, input: Uint8Array): LevelsRead {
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

async function readSource(name: string, source: Blob): Promise<LevelsRead> {
  if (source.size > MOST_MEGABYTES * 2 ** 20) return { boards: [], messages: [TOO_LARGE] };
  const bytes = await source.arrayBuffer().catch(() => undefined);
  return bytes ? readLevels(name, new Uint8Array(bytes)) : { boards: [], messages: ["That file cannot be read."] };
}

export function OpenDialog({ onOpen, onClose }: OpenProps): JSX.Element {
  const [text, setText] = useState("");
  const [{ boards, messages, fileName }, setFound] = useState(NOTHING);
  const [number, setNumber] = useState(1);
  // What is shown always belongs to the latest source: a newer one, or closing, drops a reading under way.
  const reading = useRef<Blob | undefined>(undefined);
  const forget = (): void => {
    reading.current = undefined;
    setFound(NOTHING);
    setNumber(1);
  };
  useLayoutEffect(() => forget, []);
  const read = async (source: Blob, name?: string): Promise<void> => {
    forget();
    reading.current = source;
    const found = await readSource(name ?? "pasted", source);
    if (reading.current !== source) return;
    if (found.boards.length === 1 && found.messages.length === 0) onOpen(found.boards[0], name);
    else setFound({ ...found, fileName: name });
  };
  return (
    <Dialog title="Open a level" onClose={onClose}>
      <label for="pasted">Paste the judge's text, JSON, ICPC matrices, a code or a link</label>
      <textarea
        id="pasted"
        rows={5}
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          forget();
        }}
      />
      <div class="row">
        <Button class="primary" onClick={() => read(new Blob([text]))}>
          Read the text
        </Button>
        <FileButton label="Or open a file" onChoose={(file) => read(file, file.name)} />
      </div>
      <pre role="alert">{messages.join("\n")}</pre>
      {boards.length > 0 && (
        <div class="row wrapping">
          <label for="which">{counted(boards.length, "puzzle")} read. Take number</label>
          <input
            id="which"
            type="number"
            min={1}
            max={boards.length}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.valueAsNumber)}
          />
          <Button
            class="primary"
            disabled={!boards[number - 1]}
            onClick={() => onOpen(boards[number - 1], fileName && `${fileName}, puzzle ${number}`)}
          >
            Open it
          </Button>
        </div>
      )}
    </Dialog>
  );
}

// Messages about the page as a whole. Each stays until it is dismissed or withdrawn, or the screen changes.
import type { JSX } from "preact";
import { Button } from "./button.js";
import { redraw } from "./redraw.js";

const shown = new Set<string>();

export function notify(message: string): void {
  shown.add(message);
  redraw();
}

/** One notice, or all. */
export function withdraw(message?: string): void {
  if (message === undefined) shown.clear();
  else shown.delete(message);
  redraw();
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {[...shown].map((message) => (
        <div key={message} class="notice" role="alert">
          <p>{message}</p>
          <Button icon="close" class="bare" onClick={() => withdraw(message)}>
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}

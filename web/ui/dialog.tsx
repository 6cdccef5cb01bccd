// A modal dialog, and the ways in which dialogs take and give files.
// The open dialog is named by an entry of its own in the browser's history, so Back closes it and stays on the screen.
import type { JSX, RenderableProps } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";
import { redraw } from "./redraw.js";

type DialogName = "help" | "backup" | "share" | "describe" | "open" | "drafts";

/** Going back takes a moment, and a second request in that time would go back twice. */
let isClosing = false;

addEventListener("popstate", () => {
  isClosing = false;
  redraw();
});

export const shownDialog = (): DialogName | undefined => history.state ?? undefined;

/** It takes the place of any that is open. */
export function openDialog(name: DialogName): void {
  if (history.state) history.replaceState(name, "");
  else history.pushState(name, "");
  redraw();
}

function closeDialog(): void {
  if (isClosing || !history.state) return;
  isClosing = true;
  history.back();
}

/** The place takes over the dialog's entry, so that Back does not open the dialog again. */
export function leaveDialogFor(place: string): void {
  if (location.hash === `#${place}`) closeDialog();
  else location.replace(`#${place}`);
}

export function Dialog({ title, children }: RenderableProps<{ readonly title: string }>): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  // On Escape the dialog stays until the history has gone back. A file chooser's `cancel` bubbles up here too.
  const cancel = (event: Event): void => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    closeDialog();
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={cancel} onClose={closeDialog}>
      <div class="row">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" class="bare" onClick={closeDialog}>
          Close
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to */}
      <div class="sheet" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

export function FileButton(props: { readonly label: string; readonly onChoose: (file: File) => void }): JSX.Element {
  const choose = (field: HTMLInputElement): void => {
    const file = field.files?.[0];
    // Emptied, so that choosing the same file again, once it is mended, is a change too.
    field.value = "";
    if (file) props.onChoose(file);
  };
  return (
    <label class="button">
      {props.label}
      <input type="file" class="unseen" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

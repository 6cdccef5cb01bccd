// A modal dialog, and the ways in which dialogs take and give files.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

const openingListeners = new Set<() => void>();

/** Returns the way to stop listening. */
export function onDialogOpened(listener: () => void): () => void {
  openingListeners.add(listener);
  return () => openingListeners.delete(listener);
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    for (const listener of openingListeners) listener();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  // On Escape the dialog stays until its owner takes it away, which Help does a moment later.
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={cancel} onClose={onClose}>
      <div class="row">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" class="bare" onClick={onClose}>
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

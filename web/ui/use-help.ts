// Help has an entry of its own in the browser's history, so that Back closes it and stays on the screen.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const HELP_ENTRY = "help";

export function useHelp(): { isOpen: boolean; open(): void; close(): void } {
  const [isOpen, setOpen] = useState(history.state === HELP_ENTRY);
  // Going back takes a moment, and a second request in that time would go back twice.
  const isClosing = useRef(false);
  useLayoutEffect(() => {
    addEventListener("popstate", () => {
      isClosing.current = false;
      setOpen(history.state === HELP_ENTRY);
    });
  }, []);
  return {
    isOpen,
    open() {
      history.pushState(HELP_ENTRY, "");
      setOpen(true);
    },
    close() {
      if (isClosing.current || history.state !== HELP_ENTRY) return;
      isClosing.current = true;
      history.back();
    },
  };
}

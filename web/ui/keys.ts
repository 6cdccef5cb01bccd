import { useLayoutEffect } from "preact/hooks";

export const ARROW_LETTERS: Record<string, string> = { arrowdown: "D", arrowleft: "L", arrowright: "R", arrowup: "U" };

/** A key's name in lower case. Undo and redo come as "z" and "y", however they were pressed. */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  const name = key.toLowerCase();
  if (name === "z" && shiftKey) return "y";
  return altKey || ((ctrlKey || metaKey) && name !== "z" && name !== "y") ? undefined : name;
}

/** Shortcuts for a whole screen, except in a field or a dialog. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const action = actions[nameOf(event) ?? ""];
      if (!action || (event.target as Element).closest?.("input, textarea, select, dialog")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

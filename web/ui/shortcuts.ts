// The keyboard: one name for each key, whatever the layout, and a screen's shortcuts.
import { useLayoutEffect } from "preact/hooks";
import type { KeyLetter } from "../../src/puzzle/rules.js";

export const ARROW_LETTERS: Partial<Record<string, KeyLetter>> = {
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
  arrowup: "U",
};

type Keystroke = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** In lower case. A letter of another script counts as the Latin one in its place, and a redo always comes as "y". */
export function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Keystroke): string {
  // The Hebrew layout has an apostrophe in the place of W.
  const isOtherScript = (/[^ -~]|^Process$/.test(key) && code.startsWith("Key")) || (key === "'" && code === "KeyW");
  const name = (isOtherScript ? code.slice(3) : key).toLowerCase();
  if (altKey || ((ctrlKey || metaKey) && name !== "z" && name !== "y")) return "";
  return name === "z" && shiftKey ? "y" : name;
}

/** Shortcuts for a whole screen, except in a field or a dialog. */
export function useShortcuts(actions: Record<string, ((isRepeat: boolean) => void) | undefined>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if ((event.target as Element).closest?.("input, textarea") || document.querySelector("dialog[open]")) return;
      const action = actions[keyName(event)];
      if (!action) return;
      event.preventDefault();
      action(event.repeat);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

// Repeats a button's action while it is held down, as a held key does.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const FIRST_DELAY_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 50;
const RELEASES = ["pointerup", "pointercancel", "blur"];

interface HoldHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerLeave(): void;
  onContextMenu(event: Event): void;
  onClick(event: MouseEvent): void;
}

export function useHold(action: () => void): HoldHandlers {
  const [isHeld, setHeld] = useState(false);
  const hasRepeated = useRef(false);
  const latestAction = useRef(action);
  latestAction.current = action;
  const release = (): void => setHeld(false);
  useLayoutEffect(() => {
    if (!isHeld) return undefined;
    const repeat = (): void => {
      hasRepeated.current = true;
      latestAction.current();
      timer = setTimeout(repeat, REPEAT_MILLISECONDS);
    };
    let timer = setTimeout(repeat, FIRST_DELAY_MILLISECONDS);
    for (const name of RELEASES) addEventListener(name, release);
    return () => {
      clearTimeout(timer);
      for (const name of RELEASES) removeEventListener(name, release);
    };
  }, [isHeld]);
  return {
    onPointerDown({ button }) {
      hasRepeated.current = false;
      setHeld(button === 0);
    },
    onPointerLeave: release,
    // A long touch would open the menu, and end the hold.
    onContextMenu: (event) => isHeld && event.preventDefault(),
    // The click that ends a hold adds nothing. A click made by a key has no count, and ends no hold.
    onClick: ({ detail }) => (detail > 0 && hasRepeated.current) || action(),
  };
}

import type { DOMAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "./shortcuts.js";

const FIRST_DELAY_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 50;

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  count: "M5 9h15M4 15h15M10 4 8 20m8-16-2 16",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  step: "M5 5v14l10-7zm14 0v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  look: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L21 21M8 10.5h5",
  faster: "m4 6 7 6-7 6zm9 0 7 6-7 6z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1m0 4v.5",
  drafts: "M8 8h12v12H8zM4 16V4h12",
  open: "M3 19V5h6l2 3h10v11z",
  route: "M4 19h6v-7h5V5h5",
  close: "M6 6l12 12M18 6 6 18",
  wall: "M5 20V5h15",
  hole: "M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4zm2 6 4 4m0-4-4 4",
  ball: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 7v2",
  flag: "M6 21V4l13 5-13 5",
  U: "m5 15 7-7 7 7",
  D: "m5 9 7 7 7-7",
  L: "m15 5-7 7 7 7",
  R: "m9 5 7 7-7 7",
};

/** Repeats an action while the button is held down, as a held key does. */
function useHold(action: (isRepeat: boolean) => void): DOMAttributes<HTMLButtonElement> {
  const hold = useRef({ action, timer: 0, hasActed: false }).current;
  hold.action = action;
  const repeat = (): void => {
    hold.action(hold.hasActed);
    hold.hasActed = true;
    hold.timer = window.setTimeout(repeat, REPEAT_MILLISECONDS);
  };
  const release = (): void => clearTimeout(hold.timer);
  useLayoutEffect(() => release, []);
  return {
    onPointerDown({ button }) {
      release();
      hold.hasActed = false;
      if (button === 0) hold.timer = window.setTimeout(repeat, FIRST_DELAY_MILLISECONDS);
    },
    onPointerUp: release,
    // This follows a cancelled touch too.
    onPointerLeave: release,
    onBlur: release,
    // A long touch would open the menu, and end the hold.
    onContextMenu: (event) => event.preventDefault(),
    // The click that ends a hold adds nothing. A click made by a key has a `detail` of 0.
    onClick: ({ detail }) => (detail > 0 && hold.hasActed) || action(false),
  };
}

interface ButtonProps {
  readonly children: string;
  readonly onClick: (isRepeat: boolean) => void;
  readonly icon?: keyof typeof ICONS;
  readonly class?: string;
  /** The key that presses it. */
  readonly shortcut?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly describedBy?: string;
  /** Whether holding it down acts again and again. */
  readonly repeats?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, onClick, icon, shortcut, disabled, pressed, describedBy, repeats, class: kind = "" } = props;
  const act = (isRepeat: boolean): unknown => disabled || onClick(isRepeat);
  const hold = useHold(act);
  useShortcuts(shortcut ? { [shortcut.toLowerCase()]: onClick } : {});
  // Not the disabled attribute, which would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={`button ${kind}`}
      title={shortcut ? `${children} (${shortcut})` : icon && children}
      aria-keyshortcuts={shortcut}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-describedby={describedBy}
      {...(repeats ? hold : { onClick: () => act(false) })}
    >
      {icon && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span>{children}</span>
    </button>
  );
}

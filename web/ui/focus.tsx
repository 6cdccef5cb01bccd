// Keeps the focus, the clicks and a screen reader's attention in the right place while the page changes under them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 24;

/** A screen's title. It takes the focus, so that a screen reader hears of the new screen. */
export function Heading({ text }: { readonly text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${text} · Doublemaze`;
    heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1} title={text}>
      {text}
    </h1>
  );
}

/** Screen readers skip words that have not changed, so each turn is a new node with a different invisible ending. */
export function Announcement({ text, turn }: { readonly text: string; readonly turn: number }): JSX.Element {
  return <span key={turn}>{turn % 2 === 0 ? text : `${text}\u00a0`}</span>;
}

/** When the focused element goes away, the focus goes to the open dialog, or else to the screen's title. */
export function catchDroppedFocus(root: Element): void {
  let focused: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    const fallback = root.querySelector<HTMLElement>("dialog[open] .sheet") ?? root.querySelector("h1");
    fallback?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

/** If a click removes its own control, the second half of a double click must not reach what lay beneath. */
export function swallowStrayClicks(): void {
  let last: { click: MouseEvent; control: Element } | undefined;
  let isStray = false;
  const swallow = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
  };
  const press = (event: PointerEvent): void => {
    isStray =
      last?.control.isConnected === false &&
      event.timeStamp - last.click.timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(event.clientX - last.click.clientX, event.clientY - last.click.clientY) < DOUBLE_CLICK_PIXELS;
    if (isStray) swallow(event);
  };
  const click = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("a, button");
    // A click made by a key has a `detail` of 0.
    if (isStray && event.detail > 0) swallow(event);
    else last = control ? { click: event, control } : undefined;
    isStray = false;
  };
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
}

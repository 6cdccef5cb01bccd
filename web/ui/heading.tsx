import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A screen's title. It takes the focus, so that a screen reader hears of the new screen. */
export function Heading({ text }: { readonly text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${text} · Doublemaze`;
    heading.current?.focus();
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

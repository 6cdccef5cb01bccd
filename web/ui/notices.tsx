// Messages about the page as a whole. Each stays until it is dismissed or withdrawn.
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { Button } from "./button.js";
import { redraw } from "./redraw.js";

/** Each message, with the control that it offers. */
const shown = new Map<string, ComponentChildren>();

export function notify(message: string, control?: ComponentChildren): void {
  shown.set(message, control);
  redraw();
}

export function withdraw(message: string): void {
  if (shown.delete(message)) redraw();
}

export function Notice(props: RenderableProps<{ readonly message: string; onDismiss(): void }>): JSX.Element {
  return (
    <div class="notice row" role="alert">
      <p>{props.message}</p>
      {props.children}
      <Button icon="close" class="bare" onClick={props.onDismiss}>
        Dismiss
      </Button>
    </div>
  );
}

export function Notices(): JSX.Element[] {
  return [...shown].map(([message, control]) => (
    <Notice key={message} message={message} onDismiss={() => withdraw(message)}>
      {control}
    </Notice>
  ));
}

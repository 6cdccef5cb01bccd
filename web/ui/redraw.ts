// The store, the session, the notices and the open dialog live outside the components. A change to any draws the page again.
import { useReducer } from "preact/hooks";

export let redraw = (): void => {};

/** For the root component. */
export function useRedraws(): void {
  const [, count] = useReducer((redraws: number, _: null) => redraws + 1, 0);
  redraw = () => count(null);
}

// Messages about things that happened around the game. Each stays until it is dismissed or the screen changes.

let shown: readonly string[] = [];
const listeners = new Set<() => void>();

function show(messages: readonly string[]): void {
  shown = messages;
  for (const listener of listeners) listener();
}

export function notify(message: string): void {
  if (!shown.includes(message)) show([...shown, message]);
}

export const notices = {
  all: (): readonly string[] => shown,
  dismiss: (message: string): void => show(shown.filter((other) => other !== message)),
  clear: (): void => show([]),
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

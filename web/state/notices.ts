// Messages about things that went wrong around the game, each shown once.

const told = new Set<string>();
const waiting: string[] = [];
let listener: ((message: string) => void) | undefined;

export function notify(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  if (listener) listener(message);
  else waiting.push(message);
}

export function listenForNotices(hear: (message: string) => void): void {
  listener = hear;
  for (const message of waiting.splice(0)) hear(message);
}

// Versioned records in localStorage, one key each.
//
// Other tabs share the disk, and it can be full or blocked. So a change is not a write but an intention: it waits in
// memory until it has been stored, and each attempt first merges it with what the disk holds at that moment.
// A record that cannot be read is left as it is, and its key with a "~" added is used instead.

const PREFIX = "doublemaze:";

export type Fields = Record<string, unknown>;

/** One kind of record. A value's fields are stored as they are. */
export interface Shelf<T extends object> {
  /** What its keys start with. */
  readonly name: string;
  /** The version that is written. Earlier ones are read too. */
  readonly version: number;
  /** False for a mere bookmark, whose loss is not worth a warning. */
  readonly isWork: boolean;
  /** Throws or returns undefined if the record is not sound. */
  revive(stored: Fields): T | undefined;
  /** What to store over `theirs`, given that `mine` was made from `base`. Undefined keeps both, mine under a new id. */
  merge(mine: T, theirs: T, base: T | undefined): T | undefined;
}

interface Lineage<T> {
  /** The value that the change was made from. */
  readonly base?: T | undefined;
  /** Called if the change has had to take a new id. */
  readonly onMoved?: ((id: string) => void) | undefined;
}

interface Intention<T extends object = object> extends Lineage<T> {
  readonly shelf: Shelf<T>;
  readonly id: string;
  readonly value: T;
}

export const freshId = (): string => Math.random().toString(36).slice(2, 10);

export function revived<T extends object>(shelf: Shelf<T>, stored: unknown): T | undefined {
  try {
    const { version } = stored as Fields;
    const isKnown = typeof version === "number" && version >= 1 && version <= shelf.version;
    return isKnown ? shelf.revive(stored as Fields) : undefined;
  } catch {
    return undefined;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  /** By record name: the shelf's name and the id. */
  private readonly waiting = new Map<string, Intention>();
  /** By key, so that a record is checked once and not at every look. */
  private readonly checked = new Map<string, { text: string; value: object | undefined }>();
  private readonly listeners = new Set<() => void>();

  /** `disk` may throw, as the mere mention of localStorage does where it is blocked. */
  constructor(
    private readonly disk: () => Storage,
    private readonly onDamage: () => void = () => {},
  ) {}

  get hasUnsavedWork(): boolean {
    return [...this.waiting.values()].some(({ shelf }) => shelf.isWork);
  }

  /** Hears of every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get<T extends object>(shelf: Shelf<T>, id: string): T | undefined {
    const intention = this.intentionFor(shelf, id);
    const stored = this.find(shelf, id).value;
    if (!intention) return stored;
    return (stored && shelf.merge(intention.value, stored, intention.base)) ?? intention.value;
  }

  entries<T extends object>(shelf: Shelf<T>): [id: string, value: T][] {
    const keys = this.attempt((disk) => Array.from({ length: disk.length }, (_, index) => disk.key(index) ?? "")) ?? [];
    const start = PREFIX + shelf.name;
    const ids = [...keys, ...[...this.waiting.keys()].map((name) => PREFIX + name)]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length).replace(/~+$/, ""));
    return [...new Set(ids)].flatMap((id) => {
      const value = this.get(shelf, id);
      return value ? [[id, value]] : [];
    });
  }

  put<T extends object>(shelf: Shelf<T>, id: string, value: T, lineage: Lineage<T> = {}): void {
    this.stage(shelf, id, value, lineage);
    this.flush();
  }

  /** As `put`, for many changes with one `flush` after them. */
  stage<T extends object>(shelf: Shelf<T>, id: string, value: T, { base, onMoved }: Lineage<T> = {}): void {
    // The disk has never seen an earlier change that still waits, so this one descends from what that one did.
    const earlier = this.intentionFor(shelf, id);
    this.waiting.set(shelf.name + id, { shelf, id, value, onMoved, base: earlier ? earlier.base : base });
  }

  /** Removes the value that `get` gives. A rival version from another tab stays. */
  remove<T extends object>(shelf: Shelf<T>, id: string): void {
    const intention = this.intentionFor(shelf, id);
    const { key, value } = this.find(shelf, id);
    const isRival = intention && value && !shelf.merge(intention.value, value, intention.base);
    this.waiting.delete(shelf.name + id);
    if (!isRival) this.attempt((disk) => disk.removeItem(key));
    this.flush();
  }

  /** Stores all that there is room for. Call it whenever the disk may have changed. */
  flush(): void {
    // One write can make room for another.
    for (let before = Infinity; this.waiting.size < before; ) {
      before = this.waiting.size;
      for (const intention of [...this.waiting.values()]) this.write(intention);
    }
    for (const listener of [...this.listeners]) listener();
  }

  private write(intention: Intention): void {
    const { shelf, id, value, base, onMoved } = intention;
    const { key, value: theirs } = this.find(shelf, id);
    const merged = theirs ? shelf.merge(value, theirs, base) : value;
    if (merged) {
      this.attempt((disk) => {
        disk.setItem(key, JSON.stringify({ version: shelf.version, ...merged }));
        this.waiting.delete(shelf.name + id);
      });
      return;
    }
    const moved = { ...intention, id: freshId(), base: undefined };
    this.waiting.delete(shelf.name + id);
    this.waiting.set(shelf.name + moved.id, moved);
    this.write(moved);
    onMoved?.(moved.id);
  }

  private intentionFor<T extends object>(shelf: Shelf<T>, id: string): Intention<T> | undefined {
    return this.waiting.get(shelf.name + id) as Intention<T> | undefined;
  }

  /** The record on the disk, or the key where it would go. */
  private find<T extends object>(shelf: Shelf<T>, id: string): { key: string; value?: T } {
    for (let key = PREFIX + shelf.name + id; ; key += "~") {
      const text = this.attempt((disk) => disk.getItem(key));
      if (text === null || text === undefined) return { key };
      if (this.checked.get(key)?.text !== text) this.checked.set(key, { text, value: revived(shelf, parsed(text)) });
      const value = this.checked.get(key)?.value as T | undefined;
      if (value) return { key, value };
      this.onDamage();
    }
  }

  private attempt<Result>(use: (disk: Storage) => Result): Result | undefined {
    try {
      return use(this.disk());
    } catch {
      return undefined;
    }
  }
}

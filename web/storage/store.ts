// Versioned records in localStorage, one key each.
//
// Other tabs share the disk, and it can be full or blocked. So a change is not written at once: it waits in
// memory until it has been stored, and each attempt first merges it with what the disk holds at that moment.
// A record that cannot be read is left as it is, and its key with a "~" added is used instead.

const PREFIX = "doublemaze:";

export type Fields = Record<string, unknown>;

/** One kind of record. A value's fields are stored as they are. */
export interface RecordKind<T extends object> {
  /** What its keys start with. */
  readonly name: string;
  /** The version that is written. Earlier ones are read too. */
  readonly version: number;
  /** Not set for a bookmark, whose loss is not worth a warning. */
  readonly warnsIfUnsaved?: true;
  /** Throws or returns undefined if the record is not sound. */
  read(stored: Fields): T | undefined;
  /** What to store over `theirs`, given that `mine` was made from `base`. Undefined keeps both, mine under a new id. */
  merge?(mine: T, theirs: T, base: T | undefined): T | undefined;
  /** Renames the value that takes a new id, so that a person can tell the two apart. */
  asCopy?(value: T, store: Store): T;
}

interface ChangeOrigin<T> {
  /** The value that the change was made from. */
  readonly base?: T | undefined;
  /** Called if the change has had to take a new id. */
  readonly onMoved?: ((id: string) => void) | undefined;
}

interface PendingChange<T extends object = object> extends ChangeOrigin<T> {
  readonly kind: RecordKind<T>;
  readonly id: string;
  readonly value: T;
}

/** A kind with no `merge` is simply overwritten. */
function merged<T extends object>({ kind, value, base }: PendingChange<T>, theirs: T | undefined): T | undefined {
  return theirs && kind.merge ? kind.merge(value, theirs, base) : value;
}

export const freshId = (): string => Math.random().toString(36).slice(2, 10);

export function readRecord<T extends object>(kind: RecordKind<T>, stored: unknown): T | undefined {
  try {
    const { version } = stored as Fields;
    const isKnown = typeof version === "number" && version >= 1 && version <= kind.version;
    return isKnown ? kind.read(stored as Fields) : undefined;
  } catch {
    return undefined;
  }
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  private readonly listeners = new Set<() => void>();
  /** By record name: the kind's name and the id. */
  private readonly waiting = new Map<string, PendingChange>();
  /** By key, so that a record is checked once and not at every read. */
  private readonly checked = new Map<string, { text: string; value: object | undefined }>();

  /** `disk` may throw, as reading localStorage does where it is blocked. With none, all stays in memory. */
  constructor(
    private readonly disk: () => Storage | undefined,
    private readonly onDamage: () => void = () => {},
  ) {}

  /** The listener hears of every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get hasUnsavedWork(): boolean {
    return [...this.waiting.values()].some(({ kind }) => kind.warnsIfUnsaved);
  }

  get<T extends object>(kind: RecordKind<T>, id: string): T | undefined {
    const pending = this.pendingFor(kind, id);
    const stored = this.find(kind, id).value;
    return pending ? (merged(pending, stored) ?? pending.value) : stored;
  }

  entries<T extends object>(kind: RecordKind<T>): [id: string, value: T][] {
    const start = PREFIX + kind.name;
    const ids = [...this.keys(), ...[...this.waiting.keys()].map((name) => PREFIX + name)]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length).replace(/~+$/, ""));
    return [...new Set(ids)].flatMap((id) => {
      const value = this.get(kind, id);
      return value ? [[id, value]] : [];
    });
  }

  /** The texts on the disk that `entries` gives for none of these kinds, by their keys without the prefix. */
  unreadEntries(kinds: readonly RecordKind<object>[]): [name: string, text: string][] {
    const inUse = new Set(kinds.flatMap((kind) => this.entries(kind).map(([id]) => this.find(kind, id).key)));
    return this.keys()
      .filter((key) => key.startsWith(PREFIX) && !inUse.has(key))
      .map((key) => [key.slice(PREFIX.length), this.attempt((disk) => disk.getItem(key)) ?? ""]);
  }

  put<T extends object>(kind: RecordKind<T>, id: string, value: T, origin: ChangeOrigin<T> = {}): void {
    this.stage(kind, id, value, origin);
    this.flush();
  }

  /** As `put`, for many changes with one `flush` after them. */
  stage<T extends object>(kind: RecordKind<T>, id: string, value: T, { base, onMoved }: ChangeOrigin<T> = {}): void {
    // An earlier change that still waits never reached the disk, so this one keeps its base.
    const earlier = this.pendingFor(kind, id);
    this.waiting.set(kind.name + id, { kind, id, value, onMoved, base: earlier ? earlier.base : base });
  }

  /** Removes the value that `get` gives. A conflicting version from another tab stays. */
  remove<T extends object>(kind: RecordKind<T>, id: string): void {
    const pending = this.pendingFor(kind, id);
    const { key, value } = this.find(kind, id);
    const isConflict = pending && !merged(pending, value);
    this.waiting.delete(kind.name + id);
    if (!isConflict) this.attempt((disk) => disk.removeItem(key));
    this.flush();
  }

  /** Stores all that there is room for. Call it whenever the disk may have changed. */
  flush(): void {
    // One write can make room for another.
    for (let before = Infinity; this.waiting.size < before; ) {
      before = this.waiting.size;
      for (const pending of [...this.waiting.values()]) this.write(pending);
    }
    for (const listener of this.listeners) listener();
  }

  private write(pending: PendingChange): void {
    const { kind, id, value, onMoved } = pending;
    const { key, value: theirs } = this.find(kind, id);
    const record = merged(pending, theirs);
    if (record) {
      this.attempt((disk) => {
        disk.setItem(key, JSON.stringify({ version: kind.version, ...record }));
        this.waiting.delete(kind.name + id);
      });
      return;
    }
    this.waiting.delete(kind.name + id);
    const moved = { ...pending, id: freshId(), value: kind.asCopy?.(value, this) ?? value, base: undefined };
    this.waiting.set(kind.name + moved.id, moved);
    this.write(moved);
    onMoved?.(moved.id);
  }

  private pendingFor<T extends object>(kind: RecordKind<T>, id: string): PendingChange<T> | undefined {
    return this.waiting.get(kind.name + id) as PendingChange<T> | undefined;
  }

  /** The record on the disk, or the key where it would go. */
  private find<T extends object>(kind: RecordKind<T>, id: string): { key: string; value?: T } {
    for (let key = PREFIX + kind.name + id; ; key += "~") {
      const text = this.attempt((disk) => disk.getItem(key));
      if (text === null || text === undefined) return { key };
      if (this.checked.get(key)?.text !== text) this.checked.set(key, { text, value: readRecord(kind, parsed(text)) });
      const value = this.checked.get(key)?.value as T | undefined;
      if (value) return { key, value };
      this.onDamage();
    }
  }

  private keys(): string[] {
    return this.attempt((disk) => Array.from({ length: disk.length }, (_, index) => disk.key(index) ?? "")) ?? [];
  }

  private attempt<Result>(use: (disk: Storage) => Result): Result | undefined {
    try {
      const disk = this.disk();
      return disk && use(disk);
    } catch {
      return undefined;
    }
  }
}

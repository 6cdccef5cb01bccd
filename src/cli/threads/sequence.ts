/** Uses results in the order they were asked for, as soon as each is ready, with a bounded number under way. */
export class Sequence {
  private readonly underWay: Promise<void>[] = [];
  private last: Promise<void> = Promise.resolve();

  /** `onError` hears at once of an error, even while the caller is waiting for something else. */
  constructor(
    private readonly room: () => number,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves when there is room for another. */
  async add<T>(result: T | Promise<T>, use: (value: T) => void | Promise<void>): Promise<void> {
    // An error waits its turn, so that what came before it is used first.
    if (result instanceof Promise) result.catch(() => {});
    this.last = this.last.then(async () => use(await result));
    this.last.catch(this.onError);
    this.underWay.push(this.last);
    while (this.underWay.length > this.room()) await this.underWay.shift();
  }

  finished(): Promise<void> {
    return this.last;
  }
}

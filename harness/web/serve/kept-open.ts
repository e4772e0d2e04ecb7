interface Closable {
  close(): Promise<void>;
}

interface Opening<T> {
  readonly value: Promise<T>;
  users: number;
  uses: number;
}

/** The judge remembers what programs have printed, so a server's memory would otherwise grow without end. */
const MOST_USES = 500;

/** Something that is slow to start, and so is kept from one use to the next. */
export class KeptOpen<T extends Closable> {
  private current: Opening<T> | undefined;

  constructor(private readonly open: () => Promise<T>) {}

  async use<R>(action: (value: T) => Promise<R>): Promise<R> {
    const opening = this.current ?? { value: this.open(), users: 0, uses: 0 };
    this.current = ++opening.uses < MOST_USES ? opening : undefined;
    opening.users++;
    try {
      const value = await opening.value.catch((error: unknown) => {
        if (this.current === opening) this.current = undefined;
        throw error;
      });
      return await action(value);
    } finally {
      opening.users--;
      this.closeIfUnused(opening);
    }
  }

  /** Closes it once its users are done. A later use opens another. */
  release(): void {
    const opening = this.current;
    this.current = undefined;
    if (opening) this.closeIfUnused(opening);
  }

  private closeIfUnused(opening: Opening<T>): void {
    if (opening.users === 0 && opening !== this.current)
      opening.value.then((value) => value.close()).catch(() => {});
  }
}

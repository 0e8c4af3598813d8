// A game's pictures, for drawing on a canvas. A browser makes a document of each SVG, which for a hundred would keep a
// slow phone from its title for seconds. So they are loaded one at a time once it is up, and at once when asked for.
import { own } from '../../core/data.ts';

export class Gallery {
  /** Goes up when pictures have come that something was drawn without. Then `onLate` is called. */
  edition = 0;
  onLate?: () => void;
  /** How many times a picture has been asked for before it was ready. */
  misses = 0;
  private readonly ready = new Map<string, HTMLImageElement>();
  private readonly begun = new Map<string, Promise<unknown>>();
  private readonly waiting: string[];
  private readonly missed = new Set<string>();
  private awaited = 0;

  constructor(
    private readonly addresses: Readonly<Record<string, string>>,
    /** Gives a picture that is already loaded, by its address. */
    private readonly lent?: (address: string) => HTMLImageElement | undefined,
  ) {
    this.waiting = Object.keys(addresses).reverse();
  }

  readonly picture = (name: string): HTMLImageElement | undefined => {
    const loading = this.load(name);
    const isLate = loading && !this.ready.has(name);
    if (isLate) this.misses++;
    if (isLate && !this.missed.has(name)) {
      this.missed.add(name);
      this.awaited++;
      loading.then(() => {
        if (--this.awaited > 0) return;
        this.edition++;
        this.onLate?.();
      });
    }
    return this.ready.get(name);
  };

  get isAllBegun(): boolean {
    return this.waiting.length === 0;
  }

  loadNext(): void {
    const name = this.waiting.pop();
    if (name !== undefined) this.load(name);
  }

  /** Resolves once every picture is ready, or has failed. */
  loadAll(): Promise<unknown> {
    return Promise.all(this.waiting.splice(0).map((name) => this.load(name)));
  }

  private load(name: string): Promise<unknown> | undefined {
    const address = own(this.addresses, name);
    if (address === undefined || this.begun.has(name)) return this.begun.get(name);
    const loading = new Promise((resolve) => {
      const lent = this.lent?.(address);
      if (lent) return resolve(this.ready.set(name, lent));
      const image = new Image();
      image.onload = () => resolve(this.ready.set(name, image));
      image.onerror = resolve;
      image.src = address;
    });
    this.begun.set(name, loading);
    return loading;
  }
}

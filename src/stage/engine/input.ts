// Named input actions. Keys, components and tests all drive the same names, and a game reads them a frame at a time.

export interface Action {
  readonly name: string;
  readonly payload?: unknown;
}

export class Input {
  /** The actions pressed or sent since the frame before, in order. */
  actions: readonly Action[] = [];
  private waiting: Action[] = [];
  private readonly bindings = new Map<string, string[]>();
  /** For each action that is down, who holds it: key codes, or '' for code. */
  private readonly holders = new Map<string, Set<string>>();

  /** Keys are `KeyboardEvent.code` values, such as `ArrowLeft`, `KeyZ` or, with Control or Command, `Ctrl+KeyZ`. */
  bind(name: string, keys: readonly string[]): void {
    this.bindings.set(name, keys.slice());
  }

  /** A momentary action, which may carry a payload. */
  send(name: string, payload?: unknown): void {
    this.waiting.push({ name, payload });
  }

  /** Holds an action down until it is released. */
  press(name: string): void {
    this.hold(name, '');
  }

  release(name: string): void {
    this.holders.get(name)?.delete('');
  }

  isDown(name: string): boolean {
    return (this.holders.get(name)?.size ?? 0) > 0;
  }

  /** Whether the action was pressed or sent since the frame before. */
  pressed(name: string): boolean {
    return this.actions.some((action) => action.name === name);
  }

  /** Presses every action bound to a key, and says whether there is one. */
  keyDown(code: string, withControl = false): boolean {
    let isBound = false;
    this.bindings.forEach((keys, name) => {
      if (!keys.includes(withControl ? `Ctrl+${code}` : code)) return;
      isBound = true;
      // A Mac reports no release of a key pressed with Command, so a shortcut is never held.
      if (withControl) this.send(name);
      else this.hold(name, code);
    });
    return isBound;
  }

  /** Lets go of one key, or of everything. */
  keyUp(code?: string): void {
    if (code === undefined) this.holders.clear();
    else for (const holders of this.holders.values()) holders.delete(code);
  }

  /** The engine calls this as each frame begins. */
  beginFrame(): void {
    this.actions = this.waiting;
    this.waiting = [];
  }

  private hold(name: string, holder: string): void {
    if (!this.isDown(name)) this.send(name);
    this.holders.set(name, (this.holders.get(name) ?? new Set<string>()).add(holder));
  }
}

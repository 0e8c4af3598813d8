// Named input actions. Keys, components and tests all drive the same names, and a game reads them a frame at a time.

export interface Action {
  readonly name: string;
  readonly payload?: unknown;
}

/** The keys that steer by where they lie, each with the one opposite. */
const OPPOSITES: Record<string, string> = { KeyW: 'KeyS', KeyS: 'KeyW', KeyA: 'KeyD', KeyD: 'KeyA' };
const NUMBER_PAD: Record<string, string> = {
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
  Numpad9: 'PageUp',
  Numpad3: 'PageDown',
};

/** A key's code, with the number pad's arrows as the usual ones. */
export const plainCode = (code: string): string => NUMBER_PAD[code] ?? code;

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

  /** Presses every action bound to a key, and says whether there is one. `typed` is the event's `key`. */
  keyDown(code: string, withControl = false, typed = ''): boolean {
    const meant = this.keyMeant(code, typed, withControl);
    let isBound = false;
    this.bindings.forEach((keys, name) => {
      if (!keys.includes(withControl ? `Ctrl+${meant}` : meant)) return;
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

  private isBound(code: string): boolean {
    return Array.from(this.bindings.values()).some((keys) => keys.includes(code));
  }

  /** A letter key goes by its letter on any layout, but W, A, S and D go by position where a game steers with them. */
  private keyMeant(code: string, typed: string, withControl: boolean): string {
    const steers = (key: string): boolean => !withControl && this.isBound(key) && this.isBound(OPPOSITES[key]);
    const letter = /^[a-z]$/i.test(typed) ? `Key${typed.toUpperCase()}` : '';
    if (steers(code) || steers(letter)) return code;
    // Punctuation where a letter would be is not that letter. The letters of other alphabets do stand in for it.
    if (letter || (/^Key/.test(code) && /^[!-~]$/.test(typed))) return letter;
    return this.isBound(code) ? code : plainCode(code);
  }

  private hold(name: string, holder: string): void {
    if (!this.isDown(name)) this.send(name);
    this.holders.set(name, (this.holders.get(name) ?? new Set<string>()).add(holder));
  }
}

// Values that outlive a tab of the studio, and the hooks that show them.
import { useEffect, useLayoutEffect, useReducer, useRef } from 'preact/hooks';

export class Watched {
  readonly listeners = new Set<() => void>();

  protected changed(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export class Store<Value> extends Watched {
  constructor(public value: Value) {
    super();
  }

  set(value: Value): void {
    this.value = value;
    this.changed();
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes });
  }
}

export const useRefresh = (): (() => void) => useReducer<number, void>((count) => count + 1, 0)[1];

/** Renders the component again whenever the thing changes. */
export function useWatched<Thing extends Watched>(thing: Thing): Thing {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    thing.listeners.add(refresh);
    return () => thing.listeners.delete(refresh);
  }, [thing]);
  return thing;
}

export const useStore = <Value>(store: Store<Value>): Value => useWatched(store).value;

function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useEachFrame(work: (now: number) => void): void {
  const latest = useLatest(work);
  useEffect(() => {
    let waiting = requestAnimationFrame(function loop(now) {
      waiting = requestAnimationFrame(loop);
      latest.current(now);
    });
    return () => cancelAnimationFrame(waiting);
  }, []);
}

/** Whether the focus is where a click left it, and not where the Tab key took it. */
let isFocusClicked = false;
window.addEventListener('pointerdown', () => {
  isFocusClicked = true;
});
window.addEventListener('keydown', ({ key }) => {
  if (key === 'Tab') isFocusClicked = false;
});

const TYPED_IN = 'input:not([type=range], [type=checkbox], [type=color]), textarea, select, dialog';
/** What is typed in these is no part of a file, so the browser undoes it. */
const OWN_UNDO = 'form, input[type=search], .cm-panel';

/** A field keeps what is typed in it. A button or a slider keeps its keys only for someone who came to it by Tab. */
function takesKey(target: Element, name: string): boolean {
  if (name === 'ctrl+s' || !target.closest) return false;
  if (name.startsWith('ctrl+')) return target.closest(OWN_UNDO) !== null;
  if (target.closest(TYPED_IN)) return true;
  if (isFocusClicked) return false;
  return target.closest(name === ' ' ? 'input, button, summary' : 'input') !== null;
}

/** A field tells of its change only when it is left, so it is left for a moment. */
export function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches('input, textarea')) return;
  field.blur();
  field.focus();
}

/** Keys are named as `ctrl+shift+z` or `arrowleft`. */
export function useKeys(keys: Record<string, () => void>): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isCommand = event.ctrlKey || event.metaKey;
      const name = `${isCommand ? 'ctrl+' : ''}${isCommand && event.shiftKey ? 'shift+' : ''}${event.key?.toLowerCase()}`;
      if (event.altKey || !Object.hasOwn(latest.current, name) || takesKey(event.target as Element, name)) return;
      event.preventDefault();
      latest.current[name]();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

/** A choice that outlasts a reload of the page. */
export function remembered(name: string): Store<string> {
  const key = `baize-studio:${name}`;
  const store = new Store(sessionStorage.getItem(key) ?? '');
  store.listeners.add(() => sessionStorage.setItem(key, store.value));
  return store;
}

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

/** Keys are named as `ctrl+shift+z` or `arrowleft`. Plain ones are left to a field that is being typed in. */
export function useKeys(keys: Record<string, () => void>): void {
  const latest = useLatest(keys);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isCommand = event.ctrlKey || event.metaKey;
      const name = `${isCommand ? 'ctrl+' : ''}${isCommand && event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`;
      const takers = name === ' ' ? 'input, select, dialog, button, summary' : 'input, select, dialog';
      const isTaken = name !== 'ctrl+s' && (event.target as Element).closest?.(takers);
      if (isTaken || event.altKey || !Object.hasOwn(latest.current, name)) return;
      event.preventDefault();
      latest.current[name]();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

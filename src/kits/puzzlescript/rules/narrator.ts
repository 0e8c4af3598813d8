// Turns what a machine tells its listener into the events of a table's turn.
import type { Turn } from '../../../core/rules.ts';
import { pointOf } from './camera.ts';
import type { Seed } from './runtime/catalogue.ts';
import type { Listener } from './runtime/outputs.ts';
import type { Event, State } from './state.ts';

export abstract class Narrator implements Listener {
  protected running: { state: State; turn: Turn<Event> } | undefined;

  /** Of the board in play. */
  protected abstract get height(): number;

  sound(seed: Seed): void {
    this.running?.turn.emit({ type: 'sound', seed });
  }

  message(text: string): void {
    if (!this.running) return;
    this.running.state.message = text;
    this.running.turn.emit({ type: 'message', text });
  }

  moved(trail: number[]): void {
    for (let index = 0; index < trail.length; index += 3) {
      const from = pointOf(trail[index + 1], this.height);
      const to = pointOf(trail[index + 2], this.height);
      this.running?.turn.emit({ type: 'moved', object: trail[index], from, to });
    }
  }

  restarted(): void {
    if (!this.running) return;
    const { state, turn } = this.running;
    state.camera = state.restartPoint.camera;
    turn.emit({ type: 'restarted' });
  }
}

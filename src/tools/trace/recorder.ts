// Records a trace by watching a running game's state after each frame. It is the same in a page and in Node.

import type { GameData } from '../../player/game-data.ts';
import { tabletopFor } from '../../player/progress.ts';
import type { AppState } from '../../player/state.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { speaker } from '../../player/words.ts';
import { isPlaying, type Playing, tableOf, viewportOf } from '../../player/world.ts';
import type { Game } from '../../stage/engine/engine.ts';
import type { Action } from '../../stage/engine/input.ts';
import type { Art } from '../../stage/faces.ts';
import type { Size } from '../../stage/scene.ts';
import { type Line, type MoveLine, TRACE_VERSION } from './format.ts';
import { secretsOf } from './secrets.ts';
import { StageTrace } from './stage-lines.ts';

/** Calls `watch` with each frame's states, from before and after it. */
export const watched = <Debug>(
  game: Game<AppState, Debug>,
  watch: (before: AppState, after: AppState, actions: readonly Action[], time: number) => void,
): Game<AppState, Debug> => ({
  ...game,
  update(before, api, seconds) {
    const after = game.update(before, api, seconds);
    watch(before, after, api.input.actions, api.time);
    return after;
  },
});

export class Tracer {
  private last?: Playing;
  private stage?: StageTrace;
  private readonly art: Art;

  constructor(
    data: GameData,
    private readonly game: AnyTabletop,
    private readonly write: (line: Line) => void,
  ) {
    // Faces are only measured, never drawn.
    this.art = { say: speaker(data.languages[0]), token: () => '#000', picture: () => undefined };
    write({ type: 'trace', version: TRACE_VERSION, game: data.id });
  }

  readonly watch = (before: AppState, after: AppState, actions: readonly Action[], time: number): void => {
    // A pose of the debug surface replaces the state between frames.
    if (before.play?.stage !== this.last?.play.stage) {
      this.last = undefined;
      this.note(before, time);
    }
    for (const { name, payload } of actions) {
      // A save code is left out of the trace, since it holds the player's whole save.
      this.write({ type: 'action', time, name, payload: name === 'loadCode' ? undefined : payload });
    }
    this.note(after, time);
  };

  private note(state: AppState, time: number): void {
    const { last } = this;
    this.last = isPlaying(state) && !state.play.handover && !state.play.remote ? state : undefined;
    if (!this.last) return;
    const now = this.last;
    const { choice, table, stage, view, ui } = now.play;
    const tabletop = tabletopFor(this.game, choice);
    if (!last || last.size !== now.size || last.play.choice !== choice || !this.isCarriedOn(last, now))
      this.open(tabletop, now, time);
    else if (table !== last.play.table) this.write(this.moveOf(tabletop, last, now, time));
    this.stage?.frame(stage, time, () => tabletop.board.scene(view, viewportOf(now), ui));
  }

  private isCarriedOn({ play: was }: Playing, { play }: Playing): boolean {
    return play.table.hasLogOf(was.table) && this.stage?.follows(play.stage) === true;
  }

  private open(tabletop: AnyTabletop, state: Playing, time: number): void {
    const { choice, seat, view } = state.play;
    const sizeOf = ({ width, height }: Size): Size => ({ width, height });
    const sizes = { window: sizeOf(state.size), area: sizeOf(viewportOf(state)) };
    this.write({
      type: 'board',
      time,
      choice,
      log: tableOf(state.play).log(),
      seat,
      ...sizes,
      cuts: tabletop.board.unplanned === 'cut',
      view,
    });
    this.stage = new StageTrace(this.write, (name) => {
      try {
        const face = tabletop.board.face(name, this.art);
        return face.body ?? face;
      } catch {
        // This face needs a browser even to give its size, so it cannot be measured here.
        return undefined;
      }
    });
  }

  private moveOf(tabletop: AnyTabletop, before: Playing, after: Playing, time: number): MoveLine {
    const { seat, view } = after.play;
    const table = tableOf(after.play);
    const kept = Math.min(before.play.table.length, table.length);
    const entries = table.log().entries.slice(kept);
    const events = table.told(seat) as MoveLine['events'];
    return { type: 'move', time, kept, entries, events, view, secrets: secretsOf(tabletop, before, after) };
  }
}

// Keeps a trace in a page's memory. A phone has little, so the trace is cut into reels and the oldest are dropped.
import type { GameData } from '../../player/game-data.ts';
import type { PageHooks } from '../../player/system.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { isStill } from '../../stage/stage.ts';
import { formatLine } from './format.ts';
import { Tracer, watched } from './recorder.ts';

/** In characters. A reel ends at the first still frame past this length, or else at twice it. */
const REEL = 3_000_000;
const MOST_REELS = 4;

export interface Recorder {
  readonly extra: PageHooks;
  /** Begins afresh, in the middle of a game if need be. */
  start(): void;
  /** What has been recorded so far, as JSON Lines. */
  read(): string;
  stop(): string;
}

export function createTracer(data: GameData): Recorder {
  let tabletop: AnyTabletop;
  let tracer: Tracer | undefined;
  let isOn = false;
  let reels: string[][] = [];
  let length = 0;

  function changeReel(): Tracer {
    const reel: string[] = [];
    reels = reels.slice(1 - MOST_REELS).concat([reel]);
    length = 0;
    return new Tracer(data, tabletop, (line) => {
      length += reel[reel.push(`${formatLine(line)}\n`) - 1].length;
    });
  }

  // Each reel opens with the heading, and a file has only one.
  const read = (): string => reels.map((reel, index) => reel.slice(index > 0 ? 1 : 0).join('')).join('');

  return {
    extra: {
      tabletop(given) {
        tabletop = given;
        return given;
      },
      game: (game) =>
        watched(game, (before, after, actions, time) => {
          if (!isOn) return;
          const isFull = length > (before.play && !isStill(before.play.stage) ? 2 * REEL : REEL);
          if (!tracer || isFull) tracer = changeReel();
          tracer.watch(before, after, actions, time);
        }),
    },
    start() {
      [isOn, tracer, reels] = [true, undefined, []];
    },
    read,
    stop() {
      isOn = false;
      return read();
    },
  };
}

// Reads a trace a line at a time and gathers its faults. It uses nothing of Node's, so a page can analyse as it plays.
import type { Line } from '../../trace/format.ts';
import { type Finding, gather } from './findings.ts';
import { breaks, lurches, steadiness } from './jumps.ts';
import { crossings, piles } from './layers.ts';
import { leftovers, queues } from './plans.ts';
import { type Flag, Viewer } from './viewer.ts';
import { duplicates, secrets, standIns } from './visibility.ts';

const DETECTORS = [breaks, lurches, steadiness, crossings, piles, duplicates, standIns, secrets, leftovers, queues];

export interface Summary {
  beats: number;
  frames: number;
  moves: number;
  findings: Finding[];
}

export class Analysis {
  private beats = 0;
  private frames = 0;
  private moves = 0;
  private viewer?: Viewer;
  private detectors: Array<(line: Line) => void> = [];
  private readonly sorts = new Map<string, Finding>();

  get findings(): Finding[] {
    return Array.from(this.sorts.values());
  }

  summary(): Summary {
    return { beats: this.beats, frames: this.frames, moves: this.moves, findings: this.findings };
  }

  readonly take = (line: Line): void => {
    if (line.type === 'beat') this.beats++;
    if (line.type === 'frame') this.frames++;
    if (line.type === 'move') this.moves += line.entries.length;
    if (line.type === 'board') {
      const viewer = new Viewer(line, this.viewer ? this.viewer.move + 1 : 0);
      this.viewer = viewer;
      this.detectors = DETECTORS.map((detector) => detector(viewer, this.flagFor(viewer)));
    }
    this.viewer?.take(line);
    for (const detect of this.detectors) detect(line);
  };

  private flagFor(viewer: Viewer): Flag {
    return (kind, message, { piece, other, beat: given }) => {
      // A fault in the scene is blamed on the latest move, and not on the beat in which its piece last moved.
      const step = piece !== undefined && (viewer.isStepping(piece) || given) ? viewer.steps.get(piece) : undefined;
      const beat = given ?? step?.beat;
      const events = (beat ?? viewer).cause?.events;
      const event = events?.find(({ id }) => id === beat?.event) ?? events?.[0];
      const { log, choice, seat, window } = viewer.board;
      gather(this.sorts, {
        kind,
        message: piece === undefined ? `${message}.` : `${piece} ${message}.`,
        count: 1,
        time: viewer.time,
        piece,
        other,
        beat: beat?.name,
        motion: step?.beat === beat ? step?.line.motion : undefined,
        event: event && { id: event.id, type: typeof event.type === 'string' ? event.type : undefined },
        move: (beat ?? viewer).move,
        seed: log.seed,
        level: choice.level,
        seat,
        window,
      });
    };
  }
}

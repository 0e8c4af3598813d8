// Keeps the frames of a trace that lie around a time.
import type { Line } from '../../trace/format.ts';
import type { Solid } from './measures.ts';
import { Viewer } from './viewer.ts';

export const FRAMES = { before: 4, after: 3 };

/** The pieces of one frame, from the lowest. */
export interface Still {
  readonly time: number;
  readonly pieces: ReadonlyArray<readonly [string, Solid]>;
}

export class Film {
  readonly stills: Still[] = [];
  private viewer?: Viewer;
  private since = 0;

  constructor(private readonly time: number) {}

  readonly isFull = (): boolean => this.since > FRAMES.after;

  readonly take = (line: Line): void => {
    if (this.isFull()) return;
    if (line.type === 'board') this.viewer = new Viewer(line, 0);
    const { viewer } = this;
    viewer?.take(line);
    if (!viewer || line.type !== 'frame') return;
    const pieces = viewer.order.flatMap((piece) => {
      const pose = viewer.poses.get(piece);
      return viewer.shows(pose) ? [[piece, viewer.solid(pose)] as const] : [];
    });
    this.stills.push({ time: line.time, pieces: pieces.sort(([, a], [, b]) => a.pose.layer - b.pose.layer) });
    if (line.time >= this.time) this.since++;
    else if (this.stills.length > FRAMES.before) this.stills.shift();
  };
}

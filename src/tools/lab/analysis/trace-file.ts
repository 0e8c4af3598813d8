// Reads a trace from a file, and refuses one that is damaged, from a later version or too large.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Fault } from '../../../content/diagnostics.ts';
import { decodeText } from '../../../content/text.ts';
import { parseJson } from '../../../core/data.ts';
import type { Pose } from '../../../stage/scene.ts';
import { faultOf, shown, statOf } from '../../build/disk.ts';
import { type Line, TRACE_VERSION } from '../../trace/format.ts';

const MOST_MEGABYTES = 200;
/** Some detectors compare every piece with every other. A game drawn a square at a time is spared those. */
const MOST_PIECES = 3000;

const [name, number, count] = [z.string().max(10_000), z.number(), z.int().min(0)];
/** JSON writes what is not a number as null, and that is a fault of the game's rather than of the file's. */
const measure = number.nullable().transform((value) => value ?? Number.NaN);
const size = z.object({ width: number, height: number });
const view = z.unknown().optional();

const pose = z
  .tuple([name, measure, measure, measure, measure, measure, measure, measure, name.optional(), measure.optional()])
  .transform(([face, x, y, turn, scale, stretch, alpha, layer, other, amount = 0]): Pose => {
    return {
      x,
      y,
      turn,
      scale,
      layer,
      face,
      alpha,
      stretch,
      blend: other === undefined ? undefined : { face: other, amount },
    };
  });
const poses = z.array(z.tuple([name, pose.nullable().transform((given) => given ?? undefined)]));
const entries = z.array(z.looseObject({ seat: z.int() }));
const edge = { time: number, beat: count, view };

const FIELDS = {
  board: {
    time: number,
    choice: z.looseObject({ level: name }),
    log: z.looseObject({ seed: name, entries }),
    seat: z.int(),
    window: size,
    area: size,
    cuts: z.boolean(),
    view,
  },
  action: { time: number, name, payload: view },
  move: {
    time: number,
    kept: count,
    entries,
    events: z.array(z.looseObject({ id: number })),
    view,
    secrets: z.array(name),
  },
  scene: { unit: measure, poses, order: z.array(name) },
  face: { name, width: measure, height: measure },
  beat: { time: number, beat: count, name, event: number.optional(), reveals: z.boolean().optional(), due: measure },
  start: edge,
  end: edge,
  step: { at: measure, piece: name, beat: count, motion: name, ms: measure, from: pose.optional() },
  break: {
    at: measure,
    piece: name,
    edge: z.enum(['start', 'end', 'within']),
    before: pose.optional(),
    after: pose.optional(),
  },
  frame: { time: number, at: measure, poses },
  rest: { time: number, poses },
};

const SCHEMAS = new Map(
  Object.entries(FIELDS).map(([type, fields]) => [type, z.object({ type: z.literal(type), ...fields })]),
);

const NOT_A_TRACE = 'This is not a trace. Save one from the studio, or from a page built with --debug.';
const AGAIN = 'Save the trace again, or delete this line and all after it.';

/** Hands over each line in turn. `file` is for the errors. */
export function parseTrace(text: string, file: string, take: (line: Line) => void): void {
  let [number, hasHeading, hasBoard, cuts] = [0, false, false, false];
  const onShow = { frame: new Set<string>(), scene: new Set<string>() };
  const refusal = (message: string) => new Fault({ file, line: number, column: 1 }, message);
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    number++;
    const written = text.slice(start, end);
    if (!written.trim()) continue;
    const given = parseJson(written) as { type?: unknown; version?: unknown; game?: unknown } | null | undefined;
    if (given?.type === 'trace' && typeof given.version === 'number') {
      if (given.version !== TRACE_VERSION)
        throw refusal(`This trace has version ${given.version}. Update Baize to read it.`);
      hasHeading = true;
      take({ type: 'trace', version: TRACE_VERSION, game: typeof given.game === 'string' ? given.game : '' });
      continue;
    }
    if (!hasHeading) throw refusal(NOT_A_TRACE);
    if (!given) throw refusal(`This line is cut short or damaged. ${AGAIN}`);
    const read = SCHEMAS.get(given.type as string)?.safeParse(given);
    if (!read?.success) {
      throw refusal(
        `This line's "${read?.error.issues[0].path[0]?.toString() ?? 'type'}" is missing or wrong. ${AGAIN}`,
      );
    }
    const line = read.data as Line;
    if (line.type === 'board') {
      [hasBoard, cuts, onShow.frame, onShow.scene] = [true, line.cuts, new Set(), new Set()];
    } else if (!hasBoard && line.type !== 'action') {
      throw refusal('This line comes before any board is opened. Save the trace again.');
    } else if ((line.type === 'frame' || line.type === 'scene') && !cuts) {
      const pieces = onShow[line.type];
      for (const [piece, now] of line.poses) pieces[now ? 'add' : 'delete'](piece);
      if (pieces.size > MOST_PIECES) throw refusal(`The analyser follows at most ${MOST_PIECES} pieces at once.`);
    }
    take(line);
  }
  if (!hasBoard)
    throw new Fault(
      { file },
      hasHeading ? 'No board is opened in this trace. Play a little, and save it again.' : NOT_A_TRACE,
    );
}

export function readTrace(path: string, take: (line: Line) => void): void {
  const file = shown(path);
  const stat = statOf(path);
  if (stat && !stat.isFile()) throw new Fault({ file }, NOT_A_TRACE);
  if (stat && stat.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Fault({ file }, `This trace is over ${MOST_MEGABYTES} MB. Record a shorter one.`);
  }
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (thrown) {
    throw faultOf(thrown, path, 'read');
  }
  parseTrace(decodeText(bytes), file, take);
}

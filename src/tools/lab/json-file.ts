// Reads the JSON files that the lab keeps: solutions, play logs and fitted players.
import type { z } from 'zod';
import { Fault, type Report } from '../../content/diagnostics.ts';
import { validate } from '../../content/validate.ts';
import { isRecord, parseJson } from '../../core/data.ts';
import { placeOf, readDocument, readText } from '../build/disk.ts';

const DEEPEST = 64;

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth < DEEPEST && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

/** `what` is such as "a play log". Gives nothing if the file is at fault. */
export function readStored<Value>(
  path: string,
  schema: z.ZodType<Value>,
  what: string,
  report: Report,
): Value | undefined {
  // These files can be long, and the reader that knows where a fault lies is slow. So it is asked only if there is one.
  const parsed = parseJson(readText(path));
  const value = isShallow(parsed) ? parsed : undefined;
  const quick = schema.safeParse(value);
  if (quick.success) return quick.data;
  if (value !== undefined && !(isRecord(value) && typeof value.version === 'number')) {
    throw new Fault(placeOf(path), `This is not ${what}. Check that it is the right file.`);
  }
  if (isRecord(value) && Number(value.version) > 1) {
    throw new Fault(placeOf(path), `This is ${what} of version ${value.version}. Update Baize to read it.`);
  }
  const document = readDocument(path, report);
  return document && validate(schema, document, { report, resolve: (_, text) => text });
}

// Checks what a maker's kit or kinds export, and traces whatever their functions throw back to the maker's own line.
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { Fault } from '../../content/diagnostics.ts';
import type { Kind, Kit } from '../../content/kit.ts';
import { manifestSchema } from '../../content/manifest.ts';
import { listOf, quote } from '../../content/names.ts';
import { isRecord } from '../../core/data.ts';
import { STOCK } from '../../systems/sound/content/stock.ts';
import { withinTimeLimit } from '../sandbox/time-limit.ts';
import { shown, statOf } from './disk.ts';
import { type Loaded, placeOfModule } from './load-module.ts';
import { featuresOf, systemsUsed } from './systems.ts';

const name = z
  .string('Write a word in lower case.')
  .regex(/^[a-z][a-z0-9-]*$/, 'Write a word in lower case, with only letters, digits and "-".');
const schema = z.custom((value) => value instanceof z.ZodType, 'Give a schema, such as z.strictObject({}).');
const call = z.custom((value) => typeof value === 'function', 'Give a function.');
const file = z
  .custom<URL>((value) => value instanceof URL && value.protocol === 'file:', {
    error: "Name a file like this: new URL('./name', import.meta.url).",
    abort: true,
  })
  .refine((url) => statOf(fileURLToPath(url))?.isFile(), {
    error: ({ input }) => `There is no file ${shown(fileURLToPath(input as URL))}.`,
  });

const stockNames = Object.keys(STOCK);

const kindShape = z.looseObject({ name, one: name, schema, template: call, check: call.optional() });
const kitShape = z.looseObject({
  name,
  settings: schema,
  page: file,
  assemble: call,
  kinds: z.array(kindShape).optional(),
  words: file.optional(),
  styles: z.array(file).optional(),
  sounds: z.record(z.string(), z.enum(stockNames, `Name a stock sound: ${listOf(stockNames)}.`)).optional(),
  editor: z.looseObject({ kind: name, module: file, passed: z.string() }).optional(),
  sourceEditor: z
    .looseObject({
      file: z.string(),
      endings: z.array(z.string()),
      module: file,
      worker: file.optional(),
      styles: file.optional(),
    })
    .optional(),
});

function refuseMisfit(shape: z.ZodType, value: unknown, what: string, loaded: Loaded): void {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  if (!issue) return;
  throw new Fault(
    placeOfModule(loaded),
    `${what} has a wrong ${quote(z.core.toDotPath(issue.path))}. ${issue.message}`,
  );
}

/** Sections of game.jsonc and folders of content/ are shared with the systems. An optional one reports its own clashes. */
function refuseRepeats(kit: Kit, loaded: Loaded): void {
  const names = {
    'field of game.jsonc': [...Object.keys(manifestSchema.shape), ...featuresOf(kit).map((feature) => feature.name)],
    'kind of content': [kit, ...systemsUsed(kit)].flatMap(({ kinds = [] }) => kinds.map((kind) => kind.name)),
  };
  for (const [what, all] of Object.entries(names)) {
    const twice = all.find((each, index) => all.indexOf(each) < index);
    if (!twice) continue;
    throw new Fault(placeOfModule(loaded), `There is already a ${what} called ${quote(twice)}. Choose another name.`);
  }
}

/** Makes the functions among an object's members throw faults, and stop if they never end. `doing` says what each is for. */
function trace<Owner extends object>(owner: Owner, doing: Partial<Record<keyof Owner, string>>, loaded: Loaded): Owner {
  const members = owner as Record<string, unknown>;
  for (const [member, purpose] of Object.entries<string | undefined>(doing)) {
    const work = members[member];
    if (typeof work !== 'function' || traced.has(work)) continue;
    const tracing = (...given: unknown[]) => {
      try {
        return withinTimeLimit(() => work.apply(owner, given));
      } catch (thrown) {
        throw loaded.faultOf(thrown, purpose ?? member);
      }
    };
    traced.add(tracing);
    members[member] = tracing;
  }
  return owner;
}

const traced = new WeakSet<object>();
const KIND_WORK = { check: 'checks a file', template: 'writes a new file' };
const KIT_WORK = { importFile: 'imports a file', show: 'chooses what to show' };

/** By the module, so that a kit is the same object until its files change. */
const checked = new WeakMap<Loaded, Kit>();

/** Not `getOrInsertComputed`, which the Node of the Windows tests lacks. */
function checkedOnce(loaded: Loaded, check: () => Kit): Kit {
  const kit = checked.get(loaded) ?? check();
  checked.set(loaded, kit);
  return kit;
}

export function kitIn(loaded: Loaded, folder: string): Kit {
  return checkedOnce(loaded, () => {
    const given = loaded.exports.default as Kit;
    if (!isRecord(given)) {
      throw new Fault(placeOfModule(loaded), 'This is not a kit. It needs "export default defineKit({ ... })".');
    }
    refuseMisfit(kitShape, given, 'This kit', loaded);
    refuseRepeats(given, loaded);
    for (const kind of given.kinds ?? []) trace(kind, KIND_WORK, loaded);
    const assemble: Kit['assemble'] = async (game) => {
      try {
        return await withinTimeLimit(() => given.assemble(game));
      } catch (thrown) {
        // A kit may trip over content that is already known to be at fault.
        throw game.report.failed ? thrown : loaded.faultOf(thrown, 'assembles the game');
      }
    };
    return trace<Kit>({ ...given, assemble, ...{ folder } }, KIT_WORK, loaded);
  });
}

/** Every export of the module that has a `schema` is taken for a kind. */
export function withOwnKinds(kit: Kit, loaded: Loaded): Kit {
  return checkedOnce(loaded, () => {
    const kinds = [...new Set(Object.values(loaded.exports).flat())].filter(
      (each) => isRecord(each) && 'schema' in each,
    );
    if (kinds.length === 0) {
      throw new Fault(
        placeOfModule(loaded),
        'This file exports no kind. Write "export const x = defineKind({ ... })".',
      );
    }
    for (const kind of kinds) refuseMisfit(kindShape, kind, 'A kind', loaded);
    const whole = { ...kit, ...kit.withKinds?.(kinds.map((kind) => trace(kind as Kind, KIND_WORK, loaded))) };
    refuseRepeats(whole, loaded);
    return whole;
  });
}

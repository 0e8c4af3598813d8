// The asset catalogue as TypeScript that a person can read: sprites and maps as pictures, and objects by name.
import type {
  Catalogue,
  Entry,
  GameObject,
  Goal,
  MovementSound,
  ObjectSound,
  Plus,
} from '../../rules/runtime/catalogue.ts';
import { MOVEMENT_NAMES } from '../generate/symbols.ts';
import { indent, list, literal } from '../generate/text.ts';

const nest = (open: string, lines: string[], close: string): string[] =>
  lines.length > 0 ? [open, ...indent(lines), close] : [open + close];

const items = (values: string[]): string[] => values.map((value) => `${literal(value)},`);

function fields(record: object): string[] {
  const given = Object.entries(record).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${show(value)},`);
}

const show = (value: unknown): string =>
  typeof value === 'object' && value ? `{ ${fields(value).join(' ').slice(0, -1)} }` : literal(value);

function plusCode({ mouse, sections, orders, ...settings }: Plus, names: string[]): string[] {
  const words = Object.entries(mouse).map(([word, object]) => `${literal(word)}: ${names[object]},`);
  const lines = (name: string, values: object[]) =>
    nest(
      `${name}: [`,
      values.map((value) => `${show(value)},`),
      '],',
    );
  const body = [
    ...fields(settings),
    ...nest('mouse: {', words, '},'),
    ...lines('sections', sections),
    ...lines('orders', orders),
  ];
  return nest('plus: {', body, '},');
}

const objectCode = ({ name, layer, colours, sprite }: GameObject): string[] =>
  nest(
    '{',
    [
      ...fields({ name, layer }),
      ...list('colours: [', colours.map(literal), '],'),
      ...(sprite ? nest('sprite: [', items(sprite), '],') : []),
    ],
    '},',
  );

const entryCode = (entry: Entry): string[] =>
  'rows' in entry ? nest('{ rows: [', items(entry.rows), '] },') : [`${show(entry)},`];

export function catalogueCode(catalogue: Catalogue, names: string[]): string {
  const { metadata, objects, background, glyphs, entries, messages, sounds, goals = [] } = catalogue;
  const named = (ids: number[]) => `[${ids.map((object) => names[object]).join(', ')}]`;
  const objectSound = (sound: ObjectSound) => `{ objects: ${named(sound.objects)}, seed: ${literal(sound.seed)} },`;
  const movementSound = ({ object, movements, seed }: MovementSound) =>
    `{ object: ${names[object]}, movements: [${movements.map((each) => MOVEMENT_NAMES[each]).join(', ')}], seed: ${literal(seed)} },`;
  const goal = ({ quantifier, subjects, places }: Goal) =>
    `{ quantifier: ${literal(quantifier)}, subjects: [${subjects.map(named).join(', ')}], places: [${places.map(named).join(', ')}] },`;
  const soundLines = [
    ...nest('events: {', fields(sounds.events), '},'),
    ...nest('move: [', sounds.move.map(movementSound), '],'),
    ...nest('cantMove: [', sounds.cantMove.map(movementSound), '],'),
    ...nest('create: [', sounds.create.map(objectSound), '],'),
    ...nest('destroy: [', sounds.destroy.map(objectSound), '],'),
  ];
  const body = [
    ...nest('metadata: {', fields(metadata), '},'),
    ...nest('objects: [', objects.flatMap(objectCode), '],'),
    `background: ${names[background]},`,
    ...nest(
      'glyphs: {',
      Object.entries(glyphs).map(([glyph, ids]) => `${literal(glyph)}: ${named(ids)},`),
      '},',
    ),
    ...nest('entries: [', entries.flatMap(entryCode), '],'),
    ...nest('messages: [', items(messages), '],'),
    ...nest('sounds: {', soundLines, '},'),
    ...nest('goals: [', goals.map(goal), '],'),
    ...(catalogue.plus ? plusCode(catalogue.plus, names) : []),
  ];
  return `${nest('export const catalogue: Catalogue = {', body, '};').join('\n')}\n`;
}

// Reads COLLISIONLAYERS, which gives every object its layer and its place in object order.
import { quote } from '../../../../content/names.ts';
import { AS_WRITTEN, type Report, WITHOUT_WORD } from '../diagnostic.ts';
import { NAME } from '../syntax/lines.ts';
import type { Word } from '../syntax/tree.ts';
import { isSingleLayer, type Names, type Thing } from './names.ts';

interface Layering {
  /** In object order. */
  things: Thing[];
  layerCount: number;
}

export function assignLayers(lines: Word[][], names: Names, report: Report): Layering {
  const order = new Set<Thing>();
  /** Objects that a misspelt name was probably meant to give a layer. */
  const meant = new Set<Thing>();
  lines.forEach((words, layer) => {
    checkBackground(words, report);
    const lastUses = new Map(words.map((word) => [word.text, word]));
    for (const word of words) {
      if (lastUses.get(word.text) !== word) {
        report.warn(word, `${quote(word.spelling)} is in this layer twice. Remove one.`);
        continue;
      }
      for (const thing of thingsOf(word, names, meant, report)) {
        if (thing.layer >= 0 && thing.layer !== layer) {
          report.warn(word, `${quote(thing.entry.name.spelling)} is in an earlier layer too. Keep it in only one.`);
        }
        thing.layer = layer;
        order.delete(thing);
        order.add(thing);
      }
    }
  });
  if (lines.length === 0) {
    report.fatal(undefined, 'The game has no layers. List its objects under COLLISIONLAYERS, one layer to a line.');
  }
  let layerCount = lines.length;
  for (const { word, members } of names.objects) {
    if (order.has(members[0])) continue;
    const message = `${quote(word.spelling)} has no layer. Add it to COLLISIONLAYERS.`;
    if (meant.has(members[0])) report.consequence(word, message);
    else if (lines.length > 0) report.error(word, message, 'with it on a layer of its own, on top');
    members[0].layer = layerCount++;
    order.add(members[0]);
  }
  const things = [...order];
  things.forEach((thing, id) => {
    thing.id = id;
  });
  if (lines.length > 0) checkAggregates(names, lines.length, meant, report);
  return { things, layerCount };
}

function thingsOf(word: Word, names: Names, meant: Set<Thing>, report: Report): Thing[] {
  const name = names.first(word.text);
  if (!name && NAME.test(word.text)) {
    for (const thing of names.reportUnknown(word, WITHOUT_WORD)?.members ?? []) meant.add(thing);
  } else if (!name || !NAME.test(word.text)) {
    report.error(
      word,
      `A layer is a list of names with commas between them. Remove ${quote(word.spelling)}.`,
      WITHOUT_WORD,
    );
  } else if (name.kind === 'aggregate' && name.members.length > 0) {
    report.error(
      word,
      `${quote(word.spelling)} is made with "and", so it cannot be in one layer. List its objects.`,
      WITHOUT_WORD,
    );
  } else {
    return name.members;
  }
  return [];
}

function checkBackground(words: Word[], report: Report): void {
  const background = words.find(({ text }) => text === 'background');
  if (background && words.some(({ text }) => text !== 'background' && NAME.test(text))) {
    report.error(background, 'Background must have a layer to itself. Move the other names to a new line.', AS_WRITTEN);
  }
}

function checkAggregates(names: Names, listedLayers: number, meant: Set<Thing>, report: Report): void {
  for (const { word, members } of names.aggregates) {
    for (const thing of members.filter(({ layer }) => layer >= listedLayers)) {
      const message = `${quote(word.spelling)} needs ${quote(thing.entry.name.spelling)} to have a layer. Add it to COLLISIONLAYERS.`;
      if (meant.has(thing)) report.consequence(word, message);
      else report.error(word, message, 'with it on a layer of its own, on top');
    }
    if (new Set(members.map(({ layer }) => layer)).size === members.length) continue;
    report.error(
      word,
      `${quote(word.spelling)} puts two objects of one layer in a cell. Move one to another layer, or use "or".`,
      'with only the first of them in a level',
    );
  }
}

/** The object that fills a map which shows nothing on the background's layer. */
export function findBackground(names: Names, report: Report): number {
  const name = names.last('background');
  if (!name) {
    report.error(
      undefined,
      'The game has no background. Call an object, or a name in LEGEND, "Background".',
      'with its first object as the background',
    );
    return 0;
  }
  if (name.members.length === 0) return 0;
  if (name.kind === 'aggregate') {
    report.error(name.word, 'Background cannot be made with "and". Use "or", or a single object.', AS_WRITTEN);
  } else if (!isSingleLayer(name)) {
    report.error(name.word, 'The objects of Background are in different layers. Put them all in one.', AS_WRITTEN);
  }
  return name.members[0].id;
}

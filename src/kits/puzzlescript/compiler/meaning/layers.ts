// Reads COLLISIONLAYERS, which gives every object its layer and its place in object order.
import { quote } from '../../../../content/names.ts';
import type { Report } from '../diagnostic.ts';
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
  lines.forEach((words, layer) => {
    checkBackground(words, report);
    const lastUses = new Map(words.map((word) => [word.text, word]));
    for (const word of words) {
      if (lastUses.get(word.text) !== word) {
        report.warn(word, `${quote(word.spelling)} is in this layer twice. Remove one.`);
        continue;
      }
      for (const thing of thingsOf(word, names, report)) {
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
    if (lines.length > 0) report.error(word, `${quote(word.spelling)} has no layer. Add it to COLLISIONLAYERS.`);
    members[0].layer = layerCount++;
    order.add(members[0]);
  }
  const things = [...order];
  things.forEach((thing, id) => {
    thing.id = id;
  });
  if (lines.length > 0) checkAggregates(names, lines.length, report);
  return { things, layerCount };
}

function thingsOf(word: Word, names: Names, report: Report): Thing[] {
  const name = names.first(word.text);
  if (!name && NAME.test(word.text)) {
    names.reportUnknown(word);
  } else if (!name || !NAME.test(word.text)) {
    report.error(word, `A layer is a list of names with commas between them. Remove ${quote(word.spelling)}.`);
  } else if (name.kind === 'aggregate' && name.members.length > 0) {
    report.error(word, `${quote(word.spelling)} is made with "and", so it cannot be in one layer. List its objects.`);
  } else {
    return name.members;
  }
  return [];
}

function checkBackground(words: Word[], report: Report): void {
  const background = words.find(({ text }) => text === 'background');
  if (background && words.some(({ text }) => text !== 'background' && NAME.test(text))) {
    report.error(background, 'Background must have a layer to itself. Move the other names to a new line.');
  }
}

function checkAggregates(names: Names, listedLayers: number, report: Report): void {
  for (const { word, members } of names.aggregates) {
    for (const { entry } of members.filter(({ layer }) => layer >= listedLayers)) {
      report.error(
        word,
        `${quote(word.spelling)} needs ${quote(entry.name.spelling)} to have a layer. Add it to COLLISIONLAYERS.`,
      );
    }
    if (new Set(members.map(({ layer }) => layer)).size === members.length) continue;
    report.error(
      word,
      `${quote(word.spelling)} puts two objects of one layer in a cell. Move one to another layer, or use "or".`,
    );
  }
}

/** The object that fills a map which shows nothing on the background's layer. */
export function findBackground(names: Names, report: Report): number {
  const name = names.last('background');
  if (!name) {
    report.error(undefined, 'The game has no background. Call an object, or a name in LEGEND, "Background".');
    return 0;
  }
  if (name.members.length === 0) return 0;
  if (name.kind === 'aggregate') {
    report.error(name.word, 'Background cannot be made with "and". Use "or", or a single object.');
  } else if (!isSingleLayer(name)) {
    report.error(name.word, 'The objects of Background are in different layers. Put them all in one.');
  }
  return name.members[0].id;
}

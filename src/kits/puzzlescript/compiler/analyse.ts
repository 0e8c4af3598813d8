// Syntax tree to IR: looks up the names, checks the game as a whole and expands its rules.
import { PLANES_PER_LAYER } from '../rules/runtime/constants.ts';
import type { Report } from './diagnostic.ts';
import { readRules } from './expand/groups.ts';
import type { GameIr } from './ir.ts';
import { checkSize } from './limits.ts';
import { assignLayers, findBackground } from './meaning/layers.ts';
import { Maps } from './meaning/maps.ts';
import { orderAsPlus } from './meaning/member-order.ts';
import { Names } from './meaning/names.ts';
import { Orders } from './meaning/orders.ts';
import { readMouse, readPlusSettings } from './meaning/plus.ts';
import { readPrelude } from './meaning/prelude.ts';
import { Sections } from './meaning/sections.ts';
import { setOf, setsOf } from './meaning/sets.ts';
import { readSounds } from './meaning/sounds.ts';
import { describeObjects } from './meaning/sprites.ts';
import { readWinConditions } from './meaning/wins.ts';
import type { Tree } from './syntax/tree.ts';

export function analyse(tree: Tree, report: Report): GameIr | undefined {
  if (!checkSize(tree, report)) return undefined;
  const prelude = readPrelude(tree, report);
  const { metadata, values } = prelude;
  const names = new Names(tree.objects, tree.legend, report);
  if (names.isOverfull) return undefined;
  const { things, layerCount } = assignLayers(tree.layers, names, report);
  if (tree.isPlus) orderAsPlus(names);
  const objects = describeObjects(things, tree, prelude.colours, report);
  const sounds = readSounds(tree.sounds, names, report);
  const sections = new Sections(tree.levels, report);
  const orders = tree.isPlus ? new Orders(prelude, sections, report) : undefined;
  const { early, late, messages } = readRules(tree.rules, { names, sounds, orders, report });
  const isUsed = (command: string) =>
    [...early, ...late].some(({ rules }) => rules.some(({ commands }) => commands.includes(command))) || undefined;
  const plus = orders && {
    ...readPlusSettings(values, tree.spriteSize, report),
    mouse: readMouse(values, names, things, report),
    sections: sections.all,
    orders: orders.all,
    undoes: isUsed('undo'),
    quits: isUsed('quit'),
  };
  const winConditions = readWinConditions(tree.winConditions, names, report);
  const mostPlanes = things.length + tree.legend.length + PLANES_PER_LAYER * layerCount;
  const { entries, glyphs } = new Maps(tree, sections, names, mostPlanes, report);
  if (objects.length === 0) {
    report.fatal(undefined, 'The game has no objects. Describe at least a Background and a Player under OBJECTS.');
    return undefined;
  }
  const background = findBackground(names, report);
  const player = names.last('player');
  if (!player && !plus?.noKeyboard)
    report.error(
      undefined,
      'The game has no player. Call an object, or a name in LEGEND, "Player".',
      'with nothing for the keys to move',
    );
  if (!report.isPlayable || entries.length === 0) return undefined;
  const goals = winConditions.map(({ quantifier, subjects, places }) => ({
    quantifier,
    subjects: subjects.map((set) => set.objects),
    places: places.map((set) => set.objects),
  }));
  return {
    catalogue: { metadata, objects, background, glyphs, entries, messages, sounds, goals, ...(plus && { plus }) },
    spellings: things.map(({ entry }) => entry.name.spelling),
    layerCount,
    // In Plus, any one object of an aggregate is a player.
    player: player ? (plus && player.members.length > 0 ? [setOf(player)] : setsOf(player, names)) : [],
    early,
    late,
    winConditions,
  };
}

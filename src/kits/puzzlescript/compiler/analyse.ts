// Syntax tree to IR: looks up the names, checks the game as a whole and expands its rules.
import { PLANES_PER_LAYER } from '../rules/runtime/constants.ts';
import type { Report } from './diagnostic.ts';
import { readRules } from './expand/groups.ts';
import type { GameIr } from './ir.ts';
import { checkSize } from './limits.ts';
import { assignLayers, findBackground } from './meaning/layers.ts';
import { Maps } from './meaning/maps.ts';
import { Names } from './meaning/names.ts';
import { readPrelude } from './meaning/prelude.ts';
import { setsOf } from './meaning/sets.ts';
import { readSounds } from './meaning/sounds.ts';
import { describeObject } from './meaning/sprites.ts';
import { readWinConditions } from './meaning/wins.ts';
import type { Tree } from './syntax/tree.ts';

export function analyse(tree: Tree, report: Report): GameIr | undefined {
  if (!checkSize(tree, report)) return undefined;
  const { metadata, palette } = readPrelude(tree.prelude, report);
  const names = new Names(tree.objects, tree.legend, report);
  if (names.isOverfull) return undefined;
  const { things, layerCount } = assignLayers(tree.layers, names, report);
  const objects = things.map((thing) => describeObject(thing, palette, report));
  const sounds = readSounds(tree.sounds, names, report);
  const { early, late, messages } = readRules(tree.rules, names, sounds, report);
  const winConditions = readWinConditions(tree.winConditions, names, report);
  const mostPlanes = things.length + tree.legend.length + PLANES_PER_LAYER * layerCount;
  const { entries, glyphs } = new Maps(tree.levels, names, mostPlanes, report);
  if (objects.length === 0) {
    report.fatal(undefined, 'The game has no objects. Describe at least a Background and a Player under OBJECTS.');
    return undefined;
  }
  const background = findBackground(names, report);
  const player = names.last('player');
  if (!player) report.error(undefined, 'The game has no player. Call an object, or a name in LEGEND, "Player".');
  if (!report.isPlayable || entries.length === 0) return undefined;
  const goals = winConditions.map(({ quantifier, subjects, places }) => ({
    quantifier,
    subjects: subjects.map((set) => set.objects),
    places: places.map((set) => set.objects),
  }));
  return {
    catalogue: { metadata, objects, background, glyphs, entries, messages, sounds, goals },
    spellings: things.map(({ entry }) => entry.name.spelling),
    layerCount,
    player: player ? setsOf(player, names) : [],
    early,
    late,
    winConditions,
  };
}

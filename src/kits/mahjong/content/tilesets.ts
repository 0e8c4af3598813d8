// Tilesets as content: the kinds of tile in a game, their pictures, and which of them match each other.
import { z } from 'zod';
import type { Report } from '../../../content/diagnostics.ts';
import { colour, DRAWN, id, picture, words } from '../../../content/fields.ts';
import { defineKind, type Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import type { TileKind, Tileset } from './content.ts';
import { STANDARD } from './standard/tiles.ts';

const tile = z.strictObject({
  name: words().optional().describe('What a screen reader calls it. A tile with a picture needs one.'),
  picture: picture(DRAWN.piece).optional().describe('Its picture.'),
  standard: z.string().optional().describe('A standard face in place of a picture, such as "dots-3" or "east".'),
  group: z.string().optional().describe('One of the groups. It then matches every tile of that group.'),
});

const group = z.strictObject({
  name: words().describe('What How to play calls it.'),
  colour: colour().describe('The colour of the frame on its tiles.'),
});

const schema = z.strictObject({
  tiles: z.record(id(), tile).describe('Each kind of tile, by an id of your choice. 36 fill a board of 144.'),
  groups: z.record(id(), group).default({}).describe('Groups of tiles that all match each other, by id.'),
});

type TilesetFile = z.infer<typeof schema>;

function check(tileset: Thing<TilesetFile>, report: Report): void {
  const tiles = Object.entries(tileset.value.tiles);
  const groups = Object.keys(tileset.value.groups);
  const looks = new Map<string, string>();
  if (tiles.length === 0) report.error(tileset.at(['tiles']), 'There are no tiles. Add at least one.');
  for (const [key, { name, picture, standard, group }] of tiles) {
    const complain = (message: string, ...field: string[]) =>
      report.error(tileset.at(['tiles', key, ...field]), message);
    if ((picture === undefined) === (standard === undefined)) {
      complain('Give this tile either a "picture" or a "standard" face.');
      continue;
    }
    if (picture !== undefined && name === undefined) complain('Give this tile a "name", for screen readers to say.');
    if (standard !== undefined && !STANDARD.has(standard)) {
      complain(`There is no standard face ${quote(standard)}.${suggest(standard, STANDARD.keys())}`, 'standard');
    }
    if (group !== undefined && !groups.includes(group)) {
      complain(`There is no group ${quote(group)}.${suggest(group, groups) || ' Add it to "groups".'}`, 'group');
    }
    const look = JSON.stringify([picture, standard, group]);
    const twin = looks.get(look);
    if (twin && !group) complain(`This looks the same as ${quote(twin)} but would not match it. Change one of them.`);
    looks.set(look, key);
  }
}

export const tilesets = defineKind({
  name: 'tilesets',
  one: 'tileset',
  schema,
  template:
    () => `// The game uses its first tileset, or the one that game.jsonc names in "mahjong": { "tileset": ... }.
{
  "tiles": {
    // For a picture of your own, put cat.svg in images/ and write:
    // "cat": { "name": "Cat", "picture": "cat" },
    "one": { "standard": "dots-1" },
    "two": { "standard": "bamboo-2" },
    "three": { "standard": "characters-3" },
    "dragon": { "standard": "red" },
    "plum": { "standard": "plum", "group": "flowers" },
    "lotus": { "standard": "lotus", "group": "flowers" },
  },
  // The tiles of a group all match each other, and have a frame in its colour.
  "groups": {
    "flowers": { "name": "Flowers", "colour": "#e0709b" },
  },
}
`,
  check,
});

export function tilesetFrom({ tiles, groups }: TilesetFile): Tileset {
  const kinds = Object.values(tiles).map(({ name, picture, standard = '', group }): TileKind => {
    const drawn = STANDARD.get(standard);
    return {
      ...(picture === undefined ? drawn : { picture }),
      name: name ?? drawn?.name ?? '',
      ...(group !== undefined && { group: Object.keys(groups).indexOf(group) }),
    };
  });
  return { kinds, groups: Object.values(groups) };
}

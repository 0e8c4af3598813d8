// The content reference: a page for game.jsonc, and one for each kit and each system beside the kits.

import { manifestSchema } from '../../src/content/manifest.ts';
import { KIT_NAMES, loadKit } from '../../src/kits/kits.ts';
import { featuresOf } from '../../src/tools/build/systems.ts';
import { Tables } from './fields.js';
import { code, pageOf, table } from './markdown.js';

const SOURCE = 'the schemas';

const KEY = `In these tables, \`a.b\` is the field \`b\` inside \`a\`, \`a[]\` is each item of a list, and \`a.*\` is each entry
under a name of your choosing. _A name → 1 to 9_ is written like \`{ "cat": 3 }\`. _Words_ are text that a player sees, which [can be translated](../content.md#words).
_A picture_ is [the name of one](../content.md#pictures). _An id_ is the name of a content file, without its ending.
_A colour_ is written like \`"#2a7d52"\`. A field may be left out unless it is marked as needed.`;

function partPage(part, faults) {
  const tables = new Tables();
  const settings = tables.of(part.name, part.settings);
  const blocks = [
    'See [how to read these tables](game.md).',
    ...(settings.length > 0
      ? ['## Settings', `These go under \`"${part.name}"\` in \`game.jsonc\`.`, ...settings]
      : []),
    ...(part.kinds ?? []).flatMap((kind) => [
      `## ${kind.name}`,
      `Each is a file in \`content/${kind.name}/\`. \`baize add GAME ${kind.one} NAME\` writes one.`,
      ...tables.of(`${part.name} ${kind.name}`, kind.schema),
    ]),
    ...tables.ofShapes(),
  ];
  faults.push(...tables.bare);
  return pageOf(`Fields: ${part.name}`, SOURCE, blocks);
}

export async function contentReference() {
  const kits = await Promise.all(KIT_NAMES.map(loadKit));
  const parts = [...new Set([...kits, ...kits.flatMap(featuresOf)])];
  const kitsWith = (part) => kits.filter((kit) => featuresOf(kit).includes(part)).map(({ name }) => name);
  const tables = new Tables();
  const game = pageOf('Fields: game.jsonc', SOURCE, [
    KEY,
    '## Every game',
    ...tables.of('game.jsonc', manifestSchema),
    '## Sections',
    'Each kit and system has a section of its own in `game.jsonc`, and may bring folders to `content/`.',
    table(
      ['Section', 'For the kits', 'Folders'],
      parts.map((part) => [
        `[${code(part.name)}](${part.name}.md)`,
        kitsWith(part).join(', '),
        (part.kinds ?? []).map(({ name }) => `[${name}](${part.name}.md#${name})`).join(', '),
      ]),
    ),
  ]);
  const pages = Object.fromEntries(parts.map((part) => [`${part.name}.md`, partPage(part, tables.bare)]));
  return { pages: { 'game.md': game, ...pages }, faults: tables.bare.map((field) => `${field} has no description`) };
}

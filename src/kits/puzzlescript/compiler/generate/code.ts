// IR to code. The result is in parts, which are joined into one script or laid out as the files of a project.
import type { GameIr, Group } from '../ir.ts';
import { type Facts, gatherFacts } from '../optimise/facts.ts';
import { GroupWriter } from './group.ts';
import { layerName, Symbols } from './symbols.ts';
import { indent, list, typed } from './text.ts';
import { winCode } from './wins.ts';

export interface Code {
  /** By object. */
  objectNames: string[];
  /** Declares a constant for each plane, and `layerCount` and `properties`. */
  planes: string;
  /** Declares the rules' functions, `early`, `late` and `isWon`. */
  rules: string;
  /** An expression for the `Program`, from those and `catalogue`. */
  program: string;
}

const paragraphs = (parts: string[][]): string =>
  `${parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;

export function generate(game: GameIr): Code {
  const facts = gatherFacts(game);
  const symbols = new Symbols(facts.early);
  const rules = paragraphs([
    ...phaseCode('early', game.early, facts.early, symbols),
    ...phaseCode('late', game.late, facts.late, symbols),
    ...winCode(game.winConditions, symbols),
  ]);
  const fields = [
    'catalogue',
    'layerCount',
    'properties',
    playerField(game, facts.early, symbols),
    'early',
    'late',
    'isWon',
  ];
  if (facts.early.isCrowded) fields.push('crowded: true');
  const program = ['{', ...indent(fields.map((field) => `${field},`)), '}'].join('\n');
  // Last, because a property gets a plane only once something has asked for it.
  return { objectNames: symbols.objects, planes: planesCode(game.layerCount, symbols), rules, program };
}

function phaseCode(name: string, groups: Group[], facts: Facts, symbols: Symbols): string[][] {
  const writer = new GroupWriter(facts, symbols);
  const written = groups.map((group) => ({ loop: group.loop, ...writer.write(group) }));
  const entries = written.flatMap(({ loop, entry }, index) => {
    if (loop === undefined) return entry;
    const opening = written[index - 1]?.loop === loop ? [] : ['{', '  loop: ['];
    const closing = written[index + 1]?.loop === loop ? [] : ['  ],', '},'];
    return [...opening, ...indent(indent(entry)), ...closing];
  });
  const head = `const ${name}${typed('(Group | Loop)[]')} = [`;
  const table = entries.length > 0 ? [head, ...indent(entries), '];'] : [`${head}];`];
  const when = name === 'early' ? 'before' : 'after';
  return [
    ...written.flatMap(({ functions }) => functions),
    [`// The groups that run ${when} movement, in order.`, ...table],
  ];
}

function playerField({ player }: GameIr, { layerOf }: Facts, symbols: Symbols): string {
  const parts = player.flatMap((set) => {
    if (set.layer !== undefined) return set;
    return [...new Set(set.objects.map((object) => layerOf[object]))].map((layer) => ({
      name: `${set.name}On${layerName(layer)}`,
      objects: set.objects.filter((object) => layerOf[object] === layer),
      layer,
    }));
  });
  const planes = parts.map((set) => symbols.ofSet(set)).join(', ');
  return `player: { planes: [${planes}]${player.length > 1 ? ', aggregate: true' : ''} }`;
}

function planesCode(layerCount: number, { objects, properties, aliases }: Symbols): string {
  const layers = Array.from({ length: layerCount }, (_, layer) => layerName(layer));
  const after = (index: number) => (index > 0 ? `${layers[index - 1]} + PLANES_PER_LAYER` : 'Inside + 1');
  const nextProperty = (index: number) => (index > 0 ? `${properties[index - 1].name} + 1` : after(layerCount));
  const members = properties.flatMap((property) => list('[', property.members, '],'));
  const head = `const properties${typed('number[][]')} = [`;
  return paragraphs([
    ['// The objects, in the order of the catalogue.', ...objects.map((name, object) => `const ${name} = ${object};`)],
    ['// Every cell of the level. Its number follows the last object.', `const Inside = ${objects.length};`],
    [
      '// The layers, bottom first. Each is followed by the planes of its movements.',
      ...layers.map((name, layer) => `const ${name} = ${after(layer)};`),
      `const layerCount = ${layerCount};`,
    ],
    [
      '// The properties that rules test for, and their members in the same order.',
      ...properties.map(({ name }, index) => `const ${name} = ${nextProperty(index)};`),
      ...(members.length > 0 ? [head, ...indent(members), '];'] : [`${head}];`]),
    ],
    aliases.map(({ name, meaning }) => `const ${name} = ${meaning};`),
  ]);
}

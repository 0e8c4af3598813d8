// Lays generated code out as a TypeScript project that needs nothing but the compiler to build and run.
import * as constants from '../../rules/runtime/constants.ts';
import { generate } from '../generate/code.ts';
import { asTypeScript, list } from '../generate/text.ts';
import type { GameIr } from '../ir.ts';
import { catalogueCode } from './catalogue.ts';

/** Text by path. */
export type Files = Map<string, string>;

/** A module, and the names that might be wanted from it. */
interface Supplier {
  path: string;
  names: string[];
  isTypes?: boolean;
}

const runtimeFor = (isPlus: boolean): Supplier[] => [
  { path: './runtime/board.ts', names: isPlus ? ['Change'] : ['Board', 'Change'], isTypes: true },
  { path: './runtime/plus/board.ts', names: isPlus ? ['PlusBoard as Board'] : [], isTypes: true },
  { path: './runtime/catalogue.ts', names: ['Catalogue'], isTypes: true },
  { path: './runtime/constants.ts', names: Object.keys(constants) },
  { path: './runtime/program.ts', names: ['Group', 'Loop', 'Program'], isTypes: true },
];

/** A file that imports just what its code uses. */
function moduleOf(summary: string, suppliers: Supplier[], code: string): string {
  const used = new Set(code.replace(/^\/\/.*|"(?:\\.|[^"\\])*"/gm, '').match(/\w+/g));
  const imports = suppliers.flatMap(({ path, names, isTypes }) => {
    const wanted = names.filter((name) => used.has(name.replace(/.* as /, '')));
    return wanted.length > 0 ? list(isTypes ? 'import type {' : 'import {', wanted, `} from '${path}';`) : [];
  });
  return [`// ${summary}`, ...imports, '', code].join('\n');
}

/** `fixed` is the files that are the same for every game: the runtime and the scaffolding. */
export function writeProject(game: GameIr, fixed: Files): Files {
  const code = generate(game);
  const planeNames = Array.from(code.planes.matchAll(/^const (\w+)/gm), (match) => match[1]);
  const runtime = runtimeFor(game.catalogue.plus !== undefined);
  const suppliers = [{ path: './planes.ts', names: planeNames }, ...runtime];
  const planes = asTypeScript(code.planes).replace(/^const /gm, 'export $&');
  const rules = asTypeScript(code.rules).replace(/^(const early|const late|function isWon)\b/gm, 'export $&');
  const catalogue = catalogueCode(game.catalogue, code.objectNames);
  const parts = [
    { path: './catalogue.ts', names: ['catalogue'] },
    { path: './rules.ts', names: ['early', 'isWon', 'late'] },
  ];
  const program = `const game: Program = ${code.program};\n\nexport default game;\n`;
  return new Map([
    [
      'src/planes.ts',
      moduleOf('A number for each plane. A plane is the set of cells that hold something.', runtime, planes),
    ],
    ['src/rules.ts', moduleOf('The rules and win conditions, each under its line of the source.', suppliers, rules)],
    ['src/catalogue.ts', moduleOf('The settings, sprites, levels, messages and sounds.', suppliers, catalogue)],
    ['src/game.ts', moduleOf('The whole game, as the runtime takes it.', [...parts, ...suppliers], program)],
    ...fixed,
  ]);
}

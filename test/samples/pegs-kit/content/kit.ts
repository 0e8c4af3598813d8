// A kit for peg solitaire, written as a maker would write one: outside Baize, with only its public names.
import { colour, decodeText, defineKind, defineKit, Fault, sortedByOrder, whole, words, z } from 'baize/kit';

export interface Content {
  colour: string;
  boards: { id: string; name: string; rows: string[]; mayRemain: number }[];
}

const boards = defineKind({
  name: 'boards',
  one: 'board',
  required: true,
  schema: z.strictObject({
    name: words().describe('What players call it.'),
    order: whole(0, 1000).optional().describe('Its place among the levels.'),
    rows: z.array(z.string()).min(1).max(9).describe('"o" is a peg, "." an empty hole, and a space nothing.'),
    mayRemain: whole(1, 50).default(1).describe('How many pegs may be left on a won board.'),
  }),
  template: (title) => `{\n  "name": ${JSON.stringify(title)},\n  "rows": ["oo.o"]\n}\n`,
  check({ value: { rows }, at }, report) {
    rows.forEach((row, index) => {
      const wrong = row.search(/[^o. ]/);
      if (wrong >= 0) report.error(at(['rows', index], wrong), 'Draw with "o", "." and spaces only.');
    });
    if (!rows.join('').includes('.')) report.error(at(['rows']), 'No peg can move. Add an empty hole.');
  },
});

export default defineKit({
  name: 'pegs',
  settings: z.strictObject({ colour: colour().default('#f2b134').describe('The colour of the pegs.') }),
  kinds: [boards],
  page: new URL('../view/page.ts', import.meta.url),
  words: new URL('./words.jsonc', import.meta.url),
  styles: [new URL('../view/pegs.css', import.meta.url)],
  sounds: { jump: 'clack' },
  editor: { kind: boards.name, module: new URL('./editor.tsx', import.meta.url), passed: 'It is well drawn.' },
  show: (_, id) => ({ level: id }),
  importFile({ file, name, bytes }) {
    const rows = decodeText(bytes).trimEnd().split(/\r?\n/);
    if (rows.length > 9) throw new Fault({ file, line: 10 }, 'A board has nine rows at most.');
    const title = name.replace(/\.\w+$/, '');
    return [{ kind: boards, name: title, text: JSON.stringify({ name: title, rows }, null, 2) }];
  },
  assemble(game) {
    const content: Content = {
      colour: game.settings.value.colour,
      boards: sortedByOrder(game.all(boards)).map(({ id, value }) => ({ id, ...value })),
    };
    return { content };
  },
});

// Mah's `.mah` and `boards.json`: JSON in which each board's map is layers of rows of runs of tiles.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { Fault } from '../../../../content/diagnostics.ts';
import { positionsIn } from '../../../../content/text.ts';
import { Found } from './imported-board.ts';

const field = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === 'object'
    ? node.children?.find(({ children }) => children?.[0].value === key)?.children?.[1]
    : undefined;

const textOf = (node: Node | undefined): string | undefined => (node?.type === 'string' ? node.value : undefined);

class Reader {
  private readonly positionOf: ReturnType<typeof positionsIn>;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    this.positionOf = positionsIn(text);
  }

  boards(): Found[] {
    const root = this.parse();
    const boards = root.type === 'array' ? root : field(root, 'boards');
    if (!boards) throw this.fault(root, 'There is no "boards" list here. Export the layout from Mah again.');
    return this.list(boards).map((board) => this.board(board));
  }

  private parse(): Node {
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(this.text, errors, { allowTrailingComma: true });
    } catch {
      throw this.fault({ offset: 0 }, 'The lists are nested far too deeply for a layout. Export it from Mah again.');
    }
    if (root && errors.length === 0) return root;
    throw this.fault(errors[0], `The JSON is broken here (${printParseErrorCode(errors[0].error)}). Mend it.`);
  }

  private board(node: Node): Found {
    const board = new Found(this.file, this.positionOf(node.offset).line);
    const map = field(node, 'map');
    if (!map) throw this.fault(node, 'This board has no "map". Export it from Mah again.');
    board.name = textOf(field(node, 'name'));
    board.by = textOf(field(node, 'by'));
    for (const layer of this.list(map)) {
      const [z, rows] = this.pair(layer, '[layer, rows]');
      for (const row of this.list(rows)) this.row(board, row, z);
    }
    return board;
  }

  private row(board: Found, row: Node, z: number): void {
    const [y, xs] = this.pair(row, '[y, tiles]');
    for (const run of xs.type === 'number' ? [xs] : this.list(xs)) {
      const [x, length] = run.type === 'number' ? [run.value] : this.pair(run, '[first x, how many]');
      const count = length ? length.value : 1;
      if (!Number.isInteger(count) || count < 0) throw this.fault(run, 'The length of a run must be a whole number.');
      for (let step = 0; step < count; step++) board.add(x + 2 * step, y, z, this.positionOf(run.offset).line);
    }
  }

  private list(node: Node): Node[] {
    if (node.type === 'array') return node.children ?? [];
    throw this.fault(node, 'Write a list here, in [ and ].');
  }

  private pair(node: Node, form: string): [number, Node] {
    const items = node.type === 'array' ? (node.children ?? []) : [];
    if (items.length === 2 && items[0].type === 'number') return [items[0].value, items[1]];
    throw this.fault(node, `Write ${form} here.`);
  }

  private fault({ offset }: { offset: number }, message: string): Fault {
    return new Fault({ file: this.file, ...this.positionOf(offset) }, message);
  }
}

export const readMah = (file: string, text: string): Found[] => new Reader(file, text).boards();

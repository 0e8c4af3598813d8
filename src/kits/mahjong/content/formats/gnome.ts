// GNOME Mahjongg's `.map`: XML with many boards, made of tiles, rows, columns and blocks measured in whole tiles.
import sax from 'sax';
import { Fault } from '../../../../content/diagnostics.ts';
import { quote } from '../../../../content/names.ts';
import { withDeclarationFirst } from '../../../../content/text.ts';
import { Found } from './imported-board.ts';

/** The attributes that give each shape's left, right, top and bottom. */
const SHAPES = new Map([
  ['tile', ['x', 'x', 'y', 'y']],
  ['row', ['left', 'right', 'y', 'y']],
  ['column', ['x', 'x', 'top', 'bottom']],
  ['block', ['left', 'right', 'top', 'bottom']],
]);

export function readGnome(file: string, text: string): Found[] {
  const parser = sax.parser(true);
  const boards: Found[] = [];
  const layers: number[] = [];
  let board: Found | undefined;
  const line = (): number => parser.line + 1;

  parser.onopentag = (tag) => {
    const name = tag.name.toLowerCase();
    const fields = new Map(Object.entries(tag.attributes).map(([key, value]) => [key.toLowerCase(), String(value)]));
    const number = (key: string, otherwise = 0): number => {
      const value = Number(fields.get(key) ?? otherwise);
      if (Number.isFinite(value)) return value;
      throw new Fault(
        { file, line: line() },
        `${key} is ${quote(fields.get(key) ?? '')}. Write a number, such as 2.5.`,
      );
    };
    if (name === 'map') {
      board = Object.assign(new Found(file, line()), { name: fields.get('name') ?? fields.get('_name') });
      boards.push(board);
    }
    if (name === 'layer') layers.push(number('z'));
    const edges = SHAPES.get(name);
    if (!edges || !board) return;
    const [left, right, top, bottom] = edges.map((key) => 2 * number(key));
    for (let x = left; x <= right && top <= bottom; x += 2) {
      for (let y = top; y <= bottom; y += 2) board.add(x, y, number('z', layers.at(-1)), line());
    }
  };
  parser.onclosetag = (name) => {
    if (name.toLowerCase() === 'layer') layers.pop();
    if (name.toLowerCase() === 'map') board = undefined;
  };
  parser.onerror = (error) => {
    const reason = error.message.split('\n')[0].replace(/\.$/, '');
    throw new Fault({ file, line: line(), column: parser.column }, `The XML is broken here (${reason}). Mend it.`);
  };
  parser.write(withDeclarationFirst(text)).close();
  return boards;
}

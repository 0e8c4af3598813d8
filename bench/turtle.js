// The traditional Turtle of 144 tiles, on which mahjong programs are compared.

const centredRow = (length, y, z) => Array.from({ length }, (_, tile) => [14 - length + 2 * tile, y, z]);

const square = (side, z) => Array.from({ length: side }, (_, row) => centredRow(side, 8 - side + 2 * row, z)).flat();

export const TURTLE = [
  ...[12, 8, 10, 12, 12, 10, 8, 12].flatMap((length, row) => centredRow(length, 2 * row, 0)),
  ...[0, 26, 28].map((x) => [x, 7, 0]),
  ...[6, 4, 2, 1].flatMap((side, layer) => square(side, layer + 1)),
];

/** The same as a layout's file draws it: each tile is `[]` on two rows. */
export const TURTLE_LAYERS = Array.from({ length: 5 }, () => Array(16).fill('.'.repeat(30)));
for (const [x, y, z] of TURTLE) {
  const rows = TURTLE_LAYERS[z];
  for (const row of [y, y + 1]) rows[row] = `${rows[row].slice(0, x)}[]${rows[row].slice(x + 2)}`;
}

// The board: where the marks rest, how they arrive, and what a tap means.
import { defineTabletop, fitPicture, glide, icons, phrase, pose, pulse, treeSearch, vanish } from 'baize';
import { lineOf, rules } from './rules.ts';

const MARKS = ['cross', 'nought'];
const OPPONENTS = ['bot', 'expert', 'friend'].map((id) => ({ id, name: `opponent.${id}` }));

export default defineTabletop({
  rules,
  setupFor: () => null,
  options: [{ id: 'opponent', name: 'opponent.title', note: 'opponent.note', values: OPPONENTS }],
  bots: ({ options }) => (options.opponent === 'friend' ? [] : [1]),
  thinker: ({ options }) =>
    options.opponent === 'expert' ? treeSearch({ iterations: 1000, perFrame: 50 }) : undefined,
  seat: (seat) => ({ face: MARKS[seat] }),
  help: [{ title: 'game.title', items: [{ text: 'help.aim', faces: MARKS }] }],
  result: (_, { winners }) => ({ title: `wins.${MARKS[winners[0]] ?? 'nobody'}` }),
  poses: {
    setSquare: (state, square: number, seat: number | null) => state.squares.splice(square, 1, seat),
    setTurn: (state, turn: number) => Object.assign(state, { turn }),
  },
  board: {
    scene(view, { width, height }) {
      const unit = Math.min(width, height, 680) / 3.3;
      const pieces = new Map([['grid', pose('grid', width / 2, height / 2, { layer: -1 })]]);
      const targets = view.squares.map((seat, square) => {
        const [column, row] = [square % 3, Math.floor(square / 3)];
        const [x, y] = [width / 2 + (column - 1) * unit, height / 2 + (row - 1) * unit];
        if (seat !== null) pieces.set(`${square}`, pose(MARKS[seat], x, y, { turn: ((square * 7) % 11) - 5 }));
        const mark = phrase(`mark.${seat === null ? 'none' : MARKS[seat]}`);
        const label = phrase('square', { row: row + 1, column: column + 1, mark });
        return { id: `${square}`, x: x - unit / 2, y: y - unit / 2, width: unit, height: unit, label };
      });
      const [first, middle] = (lineOf(view) ?? []).map((square) => targets[square]);
      if (first) {
        const [across, down] = [(middle.x - first.x) / unit, (middle.y - first.y) / unit];
        const lie = { turn: (Math.atan2(down, across) * 180) / Math.PI, stretch: Math.hypot(across, down) ** 0.8 };
        pieces.set('strike', pose('strike', middle.x + unit / 2, middle.y + unit / 2, { ...lie, layer: 1 }));
      }
      return { unit, pieces, targets };
    },
    face(name, art) {
      const size = MARKS.includes(name) ? 0.8 : 3.1;
      return { width: size, height: size, draw: (context) => fitPicture(context, art.picture(name), 0, 0, size) };
    },
    plan: ({ after, from, to }) => [
      {
        name: 'undo',
        steps: Array.from(from.pieces.keys())
          .filter((piece) => !to.pieces.has(piece))
          .map((piece) => ({ piece, motion: vanish({ scale: 0.6 }), leaves: true })),
      },
      {
        name: 'mark',
        steps: Array.from(to.pieces)
          .filter(([piece]) => !from.pieces.has(piece) && piece !== 'strike')
          .map(([piece, rest]) => ({ piece, enters: { ...rest, scale: 1.3, alpha: 0 }, motion: glide(rest) })),
      },
      {
        name: 'strike',
        view: after,
        steps: Array.from(to.pieces)
          .filter(([piece]) => piece === 'strike')
          .map(([piece, rest]) => ({ piece, enters: { ...rest, stretch: 0.2, alpha: 0 }, motion: glide(rest) })),
      },
      {
        name: 'line',
        view: after,
        steps: (lineOf(after) ?? []).map((at) => ({ piece: `${at}`, motion: pulse({ ms: 900, times: 2 }) })),
      },
    ],
    read: (gesture) => (gesture.type === 'press' && gesture.target ? { move: Number(gesture.target) } : undefined),
    gauges: (view) => (rules.outcome(view) ? [] : [{ label: 'turn', face: MARKS[view.turn] }]),
    controls: ({ canUndo }) => [{ action: 'undo', label: 'controls.undo', icon: icons.UNDO, disabled: !canUndo() }],
  },
});

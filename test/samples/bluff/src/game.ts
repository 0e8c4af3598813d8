// The table: a row of dice for each seat, and a row of the bids that can be made.
import { defineTabletop, glide, type Pose, phrase, pose, roundedRectangle, type Step, type Target, vanish } from 'baize';
import { type Move, rules } from './rules.ts';

const idOf = (move: Move) => (typeof move === 'string' ? move : `bid-${move.face}`);

export default defineTabletop({
  rules,
  options: [
    { id: 'players', name: 'players', values: ['2', '3', '4'].map((id) => ({ id, name: phrase('count', { id }) })) },
  ],
  setupFor: ({ options }) => ({ players: Number(options.players), dice: 2 }),
  bots: ({ options }) => [1, 2, 3].slice(0, Number(options.players) - 1),
  deals: true,

  board: {
    scene({ cups, bid, isOpen }, { width, height }) {
      const unit = Math.min(width / 6, height / (cups.length + 1), 110);
      const top = (height - unit * (cups.length + 1)) / 2;
      const pieces = new Map<string, Pose>();
      cups.forEach((cup, seat) => {
        cup.forEach((die, index) => {
          pieces.set(`${seat}:${index}`, pose(`${die}`, width / 2 + (index - 0.5) * unit, top + (seat + 0.5) * unit));
        });
      });
      const targets: Target[] = [1, 2, 3, 4, 5, 6].map((face) => {
        const [x, y] = [width / 2 + (face - 4) * unit, top + cups.length * unit];
        const selected = bid?.face === face;
        pieces.set(`bid-${face}`, pose(`bid-${face}`, x + unit / 2, y + unit / 2, { scale: selected ? 1 : 0.8 }));
        const label = phrase('raise', { face });
        return { id: `bid-${face}`, x, y, width: unit, height: unit, label, selected, blocked: isOpen };
      });
      return { unit, pieces, targets };
    },

    face: (name, { token }) => ({
      width: 0.9,
      height: 0.9,
      draw(context) {
        context.fillStyle = token(name.startsWith('bid') ? 'accent' : 'paper');
        roundedRectangle(context, -0.45, -0.45, 0.9, 0.9, 0.18);
        context.fill();
        context.scale(0.01, 0.01);
        context.font = `50px ${token('font')}`;
        context.textAlign = 'center';
        context.fillStyle = token('ink');
        context.fillText(name === '0' ? '?' : name.slice(-1), 0, 18);
      },
    }),

    plan({ from, to }) {
      const steps: Step[] = [];
      to.pieces.forEach((rest, piece) => {
        steps.push({ piece, enters: { ...rest, scale: 0 }, motion: glide(rest) });
      });
      from.pieces.forEach((_, piece) => {
        if (!to.pieces.has(piece)) steps.push({ piece, motion: vanish(), leaves: true });
      });
      return [{ name: 'turn', steps }];
    },

    read(gesture, { moves }) {
      const id = gesture.type === 'press' ? gesture.target : gesture.type === 'action' ? gesture.name : undefined;
      const move = id && moves().find((move) => idOf(move) === id);
      return move ? { move } : undefined;
    },
    gauges: ({ bid }) => [{ label: 'bid', value: bid ? `${bid.count} × ${bid.face}` : '–' }],
    controls: ({ moves }) => [
      { action: 'call', label: 'call', disabled: !moves().includes('call') },
      { action: 'throw', label: 'throw', disabled: !moves().includes('throw') },
    ],
  },
});

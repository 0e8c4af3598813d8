// The levels and the board. Screens, saves, undo and the keyboard all come from these.
import { defineTabletop, glide, icons, type Pose, phrase, pose, roundedRectangle, type Step } from 'baize';
import { rules } from './rules.ts';

export default defineTabletop({
  rules,
  levels: [3, 4, 5].map((size) => ({ id: `${size}`, name: phrase('level', { size }) })),
  setupFor: ({ level }) => ({ size: Number(level) }),
  deals: true,
  daily: true,
  help: [{ title: 'game.title', items: [{ text: 'help.aim', faces: ['dark', 'lit'] }] }],

  // The debug surface, for tests: one pose for each element of the state.
  poses: {
    setLamp(state, lamp: number, isLit: boolean) {
      state.lit[lamp] = isLit;
    },
    setTaps(state, taps: number) {
      state.taps = taps;
    },
  },

  board: {
    // Where each piece rests, and what can be tapped.
    scene({ size, lit }, { width, height }) {
      const unit = Math.min(width, height, 640) / (size + 0.4);
      const pieces = new Map<string, Pose>();
      const targets = lit.map((isLit, lamp) => {
        const [column, row] = [lamp % size, Math.floor(lamp / size)];
        const x = width / 2 + (column - size / 2) * unit;
        const y = height / 2 + (row - size / 2) * unit;
        const face = isLit ? 'lit' : 'dark';
        pieces.set(`${lamp}`, pose(face, x + unit / 2, y + unit / 2));
        const label = phrase(`lamp.${face}`, { row: row + 1, column: column + 1 });
        return { id: `${lamp}`, x, y, width: unit, height: unit, label };
      });
      return { unit, pieces, targets };
    },

    // Each face is drawn once, about its centre, in the scene's units.
    face: (name, { token }) => ({
      width: 1,
      height: 1,
      draw(context) {
        const block = (colour: string, top: number, width: number, height: number, radius: number): void => {
          context.fillStyle = token(colour);
          roundedRectangle(context, -width / 2, top, width, height, radius);
          context.fill();
        };
        const [side, top, bulb] = name === 'lit' ? ['accent-deep', 'accent', 'paper'] : ['shadow', 'bar', 'dusk-edge'];
        block(side, -0.39, 0.88, 0.84, 0.18);
        block(top, -0.45, 0.88, 0.84, 0.18);
        block(bulb, -0.3, 0.38, 0.38, 0.19);
        block(bulb, -0.02, 0.18, 0.17, 0.04);
        block(bulb, 0.18, 0.16, 0.07, 0.035);
      },
    }),

    // How a change is shown: lamps come in one after another, and a lamp that is switched fades and swells.
    plan({ from, to }) {
      const steps: Step[] = [];
      to.pieces.forEach((rest, piece) => {
        const was = from.pieces.get(piece);
        if (!was) steps.push({ piece, delay: 15 * Number(piece), enters: { ...rest, scale: 0 }, motion: glide(rest) });
        else if (was.face !== rest.face)
          steps.push({ piece, motion: glide({ ...rest, scale: 1.08 }, { ms: 120 }) }, { piece, motion: glide(rest) });
      });
      return [{ name: 'switch', steps, exclusive: false }];
    },

    read: (gesture) => (gesture.type === 'press' && gesture.target ? { move: Number(gesture.target) } : undefined),
    gauges: ({ taps }) => [{ label: 'taps', value: taps }],
    controls: ({ canUndo }) => [{ action: 'undo', label: 'controls.undo', icon: icons.UNDO, disabled: !canUndo() }],
  },
});

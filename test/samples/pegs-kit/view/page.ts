// The module that goes into a page: it makes a game's content into a tabletop.
import { arc, defineTabletop, type GameData, glide, icons, type Pose, phrase, pose, type Step, vanish } from 'baize';
import type { Content } from '../content/kit.ts';
import { type Event, type Move, pegsIn, rules, type Setup, type State } from '../rules/rules.ts';

/** The hole whose peg is chosen. */
type Ui = number | undefined;

const CHOSEN = 1.2;

export default ({ content }: GameData<Content>) =>
  defineTabletop<Setup, State, Move, Event, State, Ui>({
    rules,
    levels: content.boards.map(({ id, name }) => ({ id, name })),
    setupFor({ level }) {
      const [{ rows, mayRemain }] = content.boards.filter(({ id }) => id === level);
      return { rows, mayRemain };
    },
    help: [{ title: 'game.title', items: [{ text: 'pegs.help', faces: ['peg'] }] }],
    poses: {
      setMayRemain(state, count: number) {
        state.mayRemain = count;
      },
    },
    readings: { pegsIn },
    board: {
      scene({ holes }, { width, height }, chosen) {
        const [across, down] = [holes.map(({ x }) => x), holes.map(({ y }) => y)].map((all) => Math.max(...all) + 1);
        const unit = Math.min(width / (across + 0.5), height / (down + 0.5), 110);
        const pieces = new Map<string, Pose>();
        const targets = holes.map(({ x: column, y: row, peg }, hole) => {
          const x = width / 2 + (column - across / 2) * unit;
          const y = height / 2 + (row - down / 2) * unit;
          const selected = hole === chosen;
          pieces.set(`hole-${hole}`, pose('hole', x + unit / 2, y + unit / 2, { layer: -1 }));
          if (peg !== null) pieces.set(`peg-${peg}`, pose('peg', x + unit / 2, y + unit / 2, { scale: selected ? CHOSEN : 1 }));
          const label = phrase(peg === null ? 'pegs.hole' : 'pegs.peg', { row: row + 1, column: column + 1 });
          return { id: `${hole}`, x, y, width: unit, height: unit, label, selected };
        });
        return { unit, pieces, targets };
      },
      face: (name, { token }) => ({
        width: 0.8,
        height: 0.8,
        draw(context) {
          context.fillStyle = name === 'peg' ? content.colour : token('peg-hole');
          context.beginPath();
          context.arc(0, 0, name === 'peg' ? 0.38 : 0.22, 0, 2 * Math.PI);
          context.fill();
        },
      }),
      read(gesture, { view, ui }) {
        if (!('at' in gesture) || gesture.type === 'drag' || gesture.target === undefined) return undefined;
        const hole = Number(gesture.target);
        if (view.holes[hole].peg === null) return ui === undefined ? undefined : { move: { from: ui, to: hole } };
        if (gesture.type !== 'press' || hole === ui) return undefined;
        const sized = (at: number, scale: number) => ({ piece: `peg-${view.holes[at].peg}`, motion: glide({ scale }) });
        const steps = [sized(hole, CHOSEN)].concat(ui === undefined ? [] : sized(ui, 1));
        return { ui: hole, beats: [{ name: 'choose', steps, exclusive: false }] };
      },
      follow: () => undefined,
      plan({ cause, events, from, to }) {
        const steps: Step[] = [];
        to.pieces.forEach((rest, piece) => {
          if (!from.pieces.has(piece)) steps.push({ piece, enters: { ...rest, scale: 0 }, motion: glide(rest) });
          else if (!events.some(({ peg }) => piece === `peg-${peg}`)) steps.push({ piece, motion: glide(rest) });
        });
        for (const { peg, taken } of events) {
          steps.push(
            { piece: `peg-${peg}`, motion: arc(to.pieces.get(`peg-${peg}`) as Pose, { bend: 0.45, ms: 360 }) },
            { piece: `peg-${taken}`, motion: vanish({ scale: 0.4 }), leaves: true },
          );
        }
        return [{ name: cause, steps, cues: events.map(() => ({ sound: 'jump', say: 'pegs.jumped' })) }];
      },
      gauges: (view) => [{ label: 'pegs.left', value: pegsIn(view) }],
      controls: ({ canUndo }) => [{ action: 'undo', label: 'controls.undo', icon: icons.UNDO, disabled: !canUndo() }],
    },
  });

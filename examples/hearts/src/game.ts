// The board of Hearts: who sits where, what can be played and what is said. The card table does all the drawing.
import { type DeepReadonly, defineTabletop, phrase, type Seat } from 'baize';
import { type CardEvent, type CardView, standardFaces, standardPack, zonedBoard } from 'baize/cards';
import { type Event, type Fields, type Move, passOf, pointsIn, rules, SEATS, totalsOf, ZONES } from './rules.ts';

type View = CardView<Fields, Move>;

const PICTURES = ['fox', 'owl', 'bear', 'frog'];
const nameOf = (seat: Seat) => phrase(`names.${seat}`);
const calledBy = (reader: Seat, seat: Seat) => (seat === reader ? 'you.name' : nameOf(seat));
const facesIn = ({ piles }: DeepReadonly<View>, zone: string) => piles[zone].cards.map(({ face = '' }) => face);
const numbered = (...ids: string[]) => ids.map((id) => ({ id, name: { text: id } }));

function news(event: CardEvent<Event>, reader: Seat) {
  const about = (seat: Seat, line: string, values = {}) =>
    phrase(`${seat === reader ? 'you' : 'other'}.${line}`, { name: nameOf(seat), ...values });
  if (event.type === 'scored') return { line: 'scored', showsScores: true };
  if (event.type === 'took') return about(event.seat, event.points ? 'takesPoints' : 'takes', { count: event.points });
  if (event.type === 'moon') return about(event.seat, 'moon');
  if (event.type !== 'moved' || !event.face) return undefined;
  const card = standardFaces.name(event.face);
  if (event.why === 'pass' && event.to !== `hand${reader}`) return phrase('you.give', { card });
  if (event.why === 'pass') return { line: phrase('you.get', { card }), received: event.card };
  return event.why === 'play' ? about(event.seat, 'plays', { card }) : undefined;
}

const board = zonedBoard<View, Move, CardEvent<Event>>(ZONES, {
  pack: standardFaces,
  seat: (seat) => ({ name: nameOf(seat), picture: PICTURES[seat] }),
  standings: (view) =>
    totalsOf(view.sheet).map((total, seat) => {
      const points = pointsIn(facesIn(view, `won${seat}`));
      const label = phrase('standing', { name: nameOf(seat), total, points });
      return {
        counters: [
          { icon: 'star', value: total },
          { icon: 'heart', value: points },
        ],
        label,
        isLit: seat === view.turn,
      };
    }),
  offers: ({ moves }) =>
    moves.filter((move) => 'play' in move).map((move) => ({ move, cards: [move.play], to: 'trick' })),
  attempt: (_, { face = '' }) => ({ play: face }),
  selection({ turn, moves, piles, seat }) {
    if (turn >= 0 || moves.length === 0) return undefined;
    const among = piles[`hand${seat}`].cards.map(({ id }) => id);
    return { count: 3, among, label: 'pass', moves: (cards) => [{ pass: cards.map(({ face = '' }) => face).sort() }] };
  },
  advance(view, event) {
    if (event.type === 'scored') return { ...view, sheet: [...view.sheet, event.points] };
    return event.type === 'took' ? { ...view, turn: event.seat } : view;
  },
  show(event, { piles }) {
    if (event.type === 'moon') return { name: 'score', cheer: [event.seat] };
    if (event.type !== 'took') return undefined;
    const cards = piles.trick.cards.filter(({ seat }) => seat === event.seat).map(({ id }) => id);
    const sign = event.points ? { seat: event.seat, icon: 'heart', value: `+${event.points}` } : undefined;
    return { stress: { cards, how: 'read', ms: 800 }, sign };
  },
  news,
  prompt({ turn, moves, sheet, seat, piles, goal }) {
    if (Math.max(...totalsOf(sheet)) >= goal) return { text: 'over' };
    if (moves.length === 0) return { text: turn < 0 ? 'waiting' : phrase('other.turn', { name: nameOf(turn) }) };
    if (turn >= 0) return { text: piles.trick.cards.length > 0 ? 'you.turn' : 'you.lead' };
    return { text: phrase('choose', { name: nameOf((seat + passOf(sheet)) % 4) }) };
  },
  scores: ({ sheet, seat }) => [
    ['hand', ...SEATS.map((each) => calledBy(seat, each))],
    ...sheet.map((points, hand) => [hand + 1, ...points]),
    ['total', ...totalsOf(sheet)],
  ],
});

board.printed = () => standardPack().map((front) => ({ front, back: 'back' }));

export default defineTabletop({
  rules,
  board,
  options: [
    { id: 'goal', name: 'goal', note: 'goalNote', values: numbered('100', '50') },
    { id: 'people', name: 'people', note: 'peopleNote', values: numbered('1', '2', '3', '4') },
  ],
  setupFor: ({ options }) => ({ goal: Number(options.goal) }),
  bots: ({ options }) => SEATS.slice(Number(options.people)),
  seat: (seat) => ({ name: nameOf(seat), face: `portrait ${seat}` }),
  handover: (_, seat) => ({ name: nameOf(seat), face: `portrait ${seat}` }),
  result: ({ sheet, seat }) => ({
    note: phrase('won', { count: sheet.length }),
    gauges: totalsOf(sheet).map((value, each) => ({ label: calledBy(seat, each), value })),
  }),
  help: [
    {
      title: 'game.title',
      items: [{ text: 'help.aim', faces: ['AH', 'QS'] }, { text: 'help.pass' }, { text: 'help.play', faces: ['2C'] }],
    },
  ],
});

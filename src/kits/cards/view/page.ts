// The module that goes into a page: it makes a game's content into a tabletop.

import { upTo } from '../../../core/numbers.ts';
import type { GameData } from '../../../player/game-data.ts';
import { type Choice, defineTabletop, type Option } from '../../../player/tabletop.ts';
import { posesFor, readingsFor } from '../rules/debug.ts';
import { rulesFor, setupOf } from '../rules/rules.ts';
import type { CardGame } from '../rules/verbs.ts';
import { boardFor } from './board.ts';
import type { Content } from './content.ts';
import { Game } from './game.ts';
import { helpFor } from './help.ts';
import { promptOf } from './prompts.ts';
import { resultOf } from './result.ts';

const numbers = (least: number, most: number): Option['values'] =>
  upTo(most + 1)
    .slice(least)
    .map((number) => ({ id: `${number}`, name: { text: `${number}` } }));

const CLOCK: Option = {
  id: 'clock',
  name: 'cards.clock',
  values: [
    { id: 'on', name: 'settings.on' },
    { id: 'off', name: 'settings.off' },
  ],
};

export default function cards({ content }: GameData<Content>, own?: CardGame) {
  const game = new Game(content);
  const { book, players, variants } = content;
  const seatsOf = ({ options }: Choice): number => Number(options.players ?? players.usual);
  const seatOf = (seat: number) => ({ name: game.seatName(seat), face: `portrait ${seat}` });
  const options: Option[] = [
    {
      id: 'players',
      name: 'cards.players',
      note: 'cards.playersNote',
      values: numbers(players.fewest, players.most),
      initial: `${players.usual}`,
    },
    { id: 'people', name: 'cards.people', note: 'cards.peopleNote', values: numbers(1, players.most) },
  ];
  for (const { id, name, text: note, on } of variants) {
    options.push({
      id: `variant-${id}`,
      name,
      note,
      values: CLOCK.values.slice().reverse(),
      initial: on ? 'on' : 'off',
    });
  }
  const variantsOf = (choice: Choice): string[] =>
    variants
      .filter(({ id, on }) => (choice.options[`variant-${id}`] ?? (on ? 'on' : 'off')) === 'on')
      .map(({ id }) => id);
  return defineTabletop({
    rules: rulesFor(game, own?.verbs),
    board: boardFor(game),
    poses: posesFor(game),
    readings: readingsFor(game),
    options: options.filter(({ values }) => values.length > 1),
    settings: book.designs.some(({ window }) => window !== 'nobody') ? [CLOCK] : [],
    help: helpFor(game),
    setupFor: (choice) => setupOf(book, seatsOf(choice), variantsOf(choice)),
    bots: (choice) => upTo(seatsOf(choice)).slice(Number(choice.options.people ?? 1)),

    seat: seatOf,
    handover: (view, seat) => ({ ...seatOf(seat), note: promptOf(game, view) }),
    result: (view) => resultOf(game, view),
  });
}

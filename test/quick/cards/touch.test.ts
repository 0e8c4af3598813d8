// Whole games on a phone's screen, by taps on the board and presses of the panel's buttons alone.
import { expect, it } from 'vitest';
import { sameData } from '../../../src/core/data.ts';
import { Random } from '../../../src/core/random.ts';
import { offersIn, selectionIn } from '../../../src/kits/cards/view/offers.ts';
import { cardGame, DECK_BUILDER, MECHANISMS, SHEDDING } from '../../support/cards/games.ts';
import { EXAMPLE, sitDown } from '../../support/cards/sitting.ts';

it.each([
  [SHEDDING, { players: 2, 'variant-storms': 'on' }, ['lay', 'draw', 'name']],
  [DECK_BUILDER, { players: 2 }, ['lay', 'buy', 'choose']],
  [MECHANISMS, { players: 2, 'variant-patient': 'on' }, ['lay', 'draw']],
  [EXAMPLE, { players: 2, 'variant-deep-magic': 'on' }, ['lay', 'pay']],
])('%s can be played to its end by touch', async (folder, options, types) => {
  const { game } = await cardGame(folder);
  const { view, play, send, point, centreOf, wait, faults } = await sitDown(folder, options, 'touch', {
    width: 320,
    height: 568,
  });
  const random = Random.seeded('touch');
  const made = new Set();
  async function tap(target) {
    const at = centreOf(target);
    await point('press', at);
    await point('release', at);
  }
  while (!view().winners) {
    await wait(1500);
    if (view().moves.length === 0) continue;
    const { length } = play().table;
    const [selection, offers] = [selectionIn(view()), offersIn(game, view())];
    const buttons = offers.filter(({ cards, label }) => !cards && label);
    const plays = offers.filter(({ cards, zone }) => cards ?? zone);
    const offer = selection ? undefined : random.pick(plays.length > 0 ? plays : offers);
    if (selection) {
      for (const id of selection.among.slice(0, selection.count)) await tap(`card:${id}`);
      await send('confirm');
    } else if (offer.zone) await tap(`zone:${offer.zone}`);
    else if (!offer.cards) await send('decline', buttons.indexOf(offer));
    else {
      await tap(`card:${offer.cards[0]}`);
      const isOnly = offers.filter(({ cards }) => sameData(cards, offer.cards)).length === 1;
      if (!offer.isQuick) await (isOnly ? send('confirm') : tap(`zone:${offer.to}`));
    }
    const { entries } = play().table.log();
    expect(entries.length, JSON.stringify(offer ?? selection)).toBeGreaterThan(length);
    if (offer) expect(JSON.stringify(entries[length])).toContain(JSON.stringify(offer.move));
    made.add(offer?.move.type);
  }
  expect([...made]).toEqual(expect.arrayContaining(types));
  expect(faults).toEqual([]);
});

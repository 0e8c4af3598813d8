import { expect, it } from 'vitest';
import { cardGame } from '../support/cards/games.ts';
import { soak } from '../support/cards/soak.ts';
import { FULL } from '../support/folders.ts';

const example = await cardGame('examples/cards');
const BATCH = 100;
const batches = Array.from({ length: FULL ? 100 : 2 }, (_, batch) => batch * BATCH);

it.each(batches)(
  `${BATCH} games from number %i end with no lost card, leak or deadlock`,
  { timeout: 600_000 },
  (from) => {
    expect(soak(example, BATCH, from)).toEqual([]);
  },
);

import { describe, expect, it } from 'vitest';
import { cardGame, DECK_BUILDER, MECHANISMS, SHEDDING } from '../support/cards/games.ts';
import { soak } from '../support/cards/soak.ts';
import { FULL } from '../support/folders.ts';

const BATCH = 100;
const batches = Array.from({ length: FULL ? 100 : 1 }, (_, batch) => batch * BATCH);

describe.each(['examples/cards', 'src/kits/cards/template', SHEDDING, DECK_BUILDER, MECHANISMS])('%s', (folder) => {
  it.each(batches)(
    `${BATCH} games from number %i end with no lost card, leak or deadlock`,
    { timeout: 600_000 },
    async (from) => {
      expect(soak(await cardGame(folder), BATCH, from)).toEqual([]);
    },
  );
});

// Both journeys, won with keys alone. A bot chooses the moves of a board, and each is made by the names of its pieces.
// The usual run plays the last move of each mahjong board, and the full run every move of both games.
import { expect, test } from 'vitest';
import { poses } from '../../src/systems/journey/rules/debug.ts';
import { PHONE } from '../support/browser.ts';
import { FULL } from '../support/folders.ts';
import { buildBoth, JourneyPage } from '../support/journey-page.ts';
import { after, playBoard } from '../support/journey-walk.ts';
import { Listener } from '../support/listener.ts';

const TRIES = 40;
const MOST_STEPS = 400;

/** Where each piece of a move lies, in the words that the page uses. */
const PLACES = {
  mahjong: ({ at = [], tiles = at }, { places }) =>
    tiles.map((tile) => places[tile]).map(([x, y, z]) => `layer ${z + 1}, row ${y / 2 + 1}, column ${x / 2 + 1}`),
  match: ({ boon, at, from, to }, { width }) =>
    (boon ? [at ?? []].flat() : [from, to]).map(
      (square) => `Row ${Math.floor(square / width) + 1}, column ${(square % width) + 1}`,
    ),
};

function winningLine(start) {
  let line;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    line = [...playBoard(start, `attempt ${attempt}`)];
    if (after(line.at(-1).table, line.at(-1).move).state.step.won) break;
  }
  return line;
}

test.each(FULL ? Object.keys(PLACES) : ['mahjong'])(
  'the %s journey is won by keys',
  { timeout: 3_000_000 },
  async (name) => {
    const journey = await JourneyPage.open(
      await buildBoth(`examples/${name}`),
      { viewport: PHONE.viewport },
      () => ({}),
    );
    const player = new Listener(journey.page);

    async function useControl(label: string) {
      const control = new RegExp(`^${label}\\d*$`);
      if ((await journey.page.getByRole('button', { name: label }).count()) === 0) await player.choose(/^Boons/);
      await player.choose(control);
    }

    async function makeMove(table, { move }) {
      const boon = journey.book.boons.find(({ id }) => id === move.boon);
      if (boon) await useControl(journey.line(boon.name));
      else if (move.type && move.type !== 'take') await useControl(journey.line(`mahjong.${move.type}`));
      for (const place of PLACES[name](move, table.state.match.board)) {
        await player.choose(new RegExp(`${place}$`), 'PageDown');
      }
    }

    /** The page saves a move as soon as it is made. */
    const reaches = (holds) =>
      expect.poll(async () => holds((await journey.read()).state), { timeout: 60_000, interval: 20 }).toBe(true);

    const seen = new Set<string>();
    for (let steps = 0; journey.state.step.type !== 'end'; steps++) {
      const { step, lives } = journey.state;
      expect(steps, `still at ${step.type}`).toBeLessThan(MOST_STEPS);
      seen.add(step.type);
      if (step.type === 'board') {
        // The bot is not good enough to win every journey on its lives.
        const start = lives === 1 ? journey.table.pose((state) => poses.setLives(state, 2)) : journey.table;
        const line = winningLine(start).slice(FULL ? 0 : -1);
        await journey.plant(line[0].table);
        for (const { table, move } of line) {
          await makeMove(table, move);
          const expected = JSON.stringify(after(table, move).snapshot().state.match);
          await reaches(() => JSON.stringify(journey.table.snapshot().state.match) === expected);
        }
      } else {
        // The focus is put on the way on, so Enter is enough. Nothing that it comes to may be without a name.
        await journey.shown();
        await journey.page.waitForSelector('.front button:focus');
        expect(await player.focused()).toMatch(/\w/);
        await player.press('Enter');
      }
      await journey.read();
    }
    expect(journey.state.step.won).toBe(true);
    expect([...seen]).toEqual(expect.arrayContaining(['outset', 'map', 'briefing', 'board', 'result']));
    expect(journey.faults).toEqual([]);
  },
);

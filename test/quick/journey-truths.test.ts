// What Coral Court's journey tells its player, and what it opens for them.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { phrase } from '../../src/core/phrase.ts';
import matchTabletop from '../../src/kits/match/view/page.ts';
import { createGame } from '../../src/player/game.ts';
import { countOpen } from '../../src/player/progress.ts';
import { speaker } from '../../src/player/words.ts';
import journeyHooks from '../../src/systems/journey/view/page.ts';
import { boonsNow } from '../../src/systems/journey/view/standing.ts';
import { SET_OUT } from '../../src/systems/journey/view/ui.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { engineFor } from '../support/engine.ts';
import { ROOT } from '../support/folders.ts';

const { data } = (await compileGame(join(ROOT, 'examples/match'), { isQuick: true })).game;
const tabletop = journeyHooks(data).tabletop(matchTabletop(data));

async function pressPlay(host = {}) {
  const engine = await engineFor(createGame(data, tabletop, host), 500);
  const send = async (name, payload?) => {
    engine.input.send(name, payload);
    await engine.advance(10);
  };
  const pose = (name, ...values) => engine.apply((state) => engine.debug[name](state, ...values));
  await send('play');
  await send('fromSheet', SET_OUT);
  return { engine, send, pose, read: (name) => engine.debug[name](engine.state) };
}

it('puts an aimed boon down on Back, and counts a used one as gone from the satchel', async () => {
  const { engine, send, pose, read } = await pressPlay();
  pose('setStep', 'map');
  pose('setLedger', 'met.boons', 2);
  pose('setSatchel', 'trident', 2);
  await send('move', { type: 'go', to: 'shallows' });
  await send('move', { type: 'begin', omens: [] });
  const held = () => [engine.state.play.ui.kit.aiming, boonsNow(engine.state.play.table.state, tabletop).trident];
  await send('boon trident');
  expect(held()).toEqual(['trident', 2]);
  await send('back');
  expect([...held(), read('screen')]).toEqual([undefined, 2, 'board']);
  await send('boon trident');
  await send('tap', read('targets')[0].id);
  expect(held()).toEqual([undefined, 1]);
});

it('opens all of free play once the journey is finished', async () => {
  const { engine, send, pose } = await pressPlay();
  expect(countOpen(tabletop, engine.state)).toBe(1);
  pose('setStep', 'map');
  pose('setStop', 'throne', 'wins', 1);
  await send('move', { type: 'finish' });
  expect(countOpen(tabletop, engine.state)).toBe(tabletop.levels.length);
});

it('shows a maker who tries it out the map, with every stop open', async () => {
  const { read } = await pressPlay({ tryOut: true });
  const { stops, chambers } = data.journey.map;
  expect(read('moves').flatMap(({ to }) => to ?? [])).toEqual(stops.concat(chambers).map(({ id }) => id));
});

it('names one sapphire, and two sapphires', () => {
  const say = speaker(data.languages[0]);
  const { name } = data.journey.currencies.find(({ id }) => id === 'sapphires');
  expect([1, 2].map((count) => say(phrase(name, { count })))).toEqual(['sapphire', 'sapphires']);
});

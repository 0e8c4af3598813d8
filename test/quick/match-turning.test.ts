// A board that fills the window, when the phone is turned.
import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';
import { suggestion } from '../../src/core/referee.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf } from '../support/folders.ts';

it('deals an untouched Full board again to fit, and leaves one that has been played on', async () => {
  const engine = await engineFor(await loadGame(copyOf('src/kits/match/template')), 16, { width: 390, height: 844 });
  const send = (name, payload) => {
    engine.input.send(name, payload);
    return engine.advance(1);
  };
  const isWideAt = async (width, height) => {
    engine.resize(width, height);
    await engine.advance(1);
    const { plan } = engine.state.play.table.state.setup;
    return plan.width > plan.height;
  };
  await send('option', { id: 'mode', value: 'window' });
  await send('level', '1-first-polish');
  expect([await isWideAt(390, 844), await isWideAt(844, 390)]).toEqual([false, true]);
  await send('move', suggestion(engine.state.play.table, 0));
  expect([await isWideAt(390, 844), engine.state.play.table.length]).toEqual([true, 1]);
});

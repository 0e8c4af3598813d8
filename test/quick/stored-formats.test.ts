// What players stored with a release must open whole in every later one. Each folder in samples/stored holds a game and
// what a browser really kept while it was played. Never edit one: add another, and a migration if it is needed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from 'baize/tools';
import { describe, expect, it } from 'vitest';
import { parseCode } from '../../src/player/saves/code.ts';
import { parsePlayLog } from '../../src/player/saves/play-log.ts';
import { loadSettings } from '../../src/player/saves/settings.ts';
import { Store } from '../../src/player/saves/store.ts';
import { engineFor } from '../support/engine.ts';
import { ROOT } from '../support/folders.ts';

const SAMPLES = join(ROOT, 'test/samples/stored');

// Other formats keep their samples here too, and their own tests read them.
const SAVES = readdirSync(SAMPLES).filter((name) => existsSync(join(SAMPLES, name, 'stored.json')));

describe.each(SAVES)('%s', (name) => {
  const { id, storage, code, playLog } = JSON.parse(readFileSync(join(SAMPLES, name, 'stored.json'), 'utf8'));
  const rules = { id, saved: {}, renamed: { game: [], levels: {}, fields: {} } };
  const shelf = () => ({ getItem: (key) => storage[key] ?? null });
  const stored = JSON.parse(storage[`baize:${id}:save`]).profile;
  const { snapshot } = stored.boards[stored.recent[0]];
  const loading = loadGame(join(SAMPLES, name, 'game'));

  async function sent(action, payload, profile?) {
    const engine = await engineFor(await loading, 1);
    engine.apply((state) => ({ ...state, profile: profile ?? state.profile }));
    engine.input.send(action, payload);
    await engine.advance(1);
    return engine.state;
  }

  it('opens the save, and goes on from the very position', async () => {
    const { profile, trouble } = new Store(shelf, rules, 'save').load();
    expect([profile, trouble]).toEqual([expect.objectContaining(stored), undefined]);
    const { play, toast } = await sent('play', undefined, profile);
    expect([play.table.snapshot(), toast]).toEqual([snapshot, undefined]);
    expect(play.table.length).toBeGreaterThan(0);
  });

  it('opens the code', async () => {
    const { profile } = parseCode(code, rules);
    expect(profile).toMatchObject({ levels: stored.levels, ledger: stored.ledger, options: stored.options });
    expect((await sent('play', undefined, profile)).play.table.snapshot()).toEqual(snapshot);
  });

  it('opens the settings and the play log', async () => {
    expect(loadSettings(shelf, rules)).toEqual({ motion: 'less' });
    const { logs } = parsePlayLog(JSON.stringify(playLog), rules);
    expect((await sent('watch', logs.at(-1))).play.watching.played.log.entries.length).toBeGreaterThan(0);
  });
});

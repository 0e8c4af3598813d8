// A game with code of its own may cue any stock sound, and is told of a cue that would be silent.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { STOCK } from '../../src/systems/sound/content/stock.ts';
import { copyOf, ROOT } from '../support/folders.ts';
import { compiled } from '../support/games.ts';

const BLANK = 'src/kits/blank/template';
const source = readFileSync(join(ROOT, BLANK, 'src/game.ts'), 'utf8');

const cueing = (sound: string, files = {}, more = '') =>
  compiled(
    copyOf(BLANK, {
      'src/game.ts': source
        .replace('exclusive: false', `exclusive: false, cues: [{ sound: ${sound} }]`)
        .replace('deals: true,', `deals: true, ${more}`),
      ...files,
    }),
  );

it('gives a blank game every stock sound', async () => {
  const { game, faults } = await cueing("'coin'");
  expect(faults).toEqual([]);
  expect(game.data.sound.effects).toMatchObject(STOCK);
});

it('warns of a cue with no sound, at its line, and still builds', async () => {
  const { game, faults } = await cueing("steps[0]?.piece === 'first' ? 'chime' : 'sparkel'");
  expect(faults).toEqual([expect.stringMatching(/game\.ts:\d+:\d+.*warning: There is no sound "sparkel".*"sparkle"/)]);
  expect(game).toBeDefined();
});

it('says nothing once the game has the sound as a file, or plays sounds itself', async () => {
  const hum = { 'content/sounds/hum.jsonc': { notes: [{ instrument: 'bell', octave: 5 }] } };
  expect((await cueing("'hum'", hum)).faults).toEqual([]);
  expect((await cueing("'hum'", {}, 'sound(name) { console.log(name); },')).faults).toEqual([]);
});

// A level that a game lacks is an error in every kit, but a save that names one still opens.
import { describe, expect, it } from 'vitest';
import mahjong from '../../src/kits/mahjong/view/page.ts';
import match from '../../src/kits/match/view/page.ts';
import patience from '../../src/kits/patience/view/page.ts';
import { translate } from '../../src/kits/puzzlescript/compiler/index.ts';
import puzzlescript from '../../src/kits/puzzlescript/view/page.ts';
import { createGame } from '../../src/player/game.ts';
import { profileToSave } from '../../src/player/saves/boards.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { engineFor } from '../support/engine.ts';
import { ROOT } from '../support/folders.ts';
import { sourceWith } from './puzzlescript/support.ts';

const SCREEN = { width: 360, height: 640 };
const KITS = {
  mahjong,
  match,
  patience,
  puzzlescript: (data) => puzzlescript(data, translate(sourceWith()).translation.program()),
};

describe.each(Object.keys(KITS))('the %s kit', async (kit) => {
  const { data } = (await compileGame(`${ROOT}/src/kits/${kit}/template`, { isQuick: true })).game;
  const tabletop = KITS[kit](data);

  it.each(['gone', 'main', undefined])('refuses to set up the level %s', (level) => {
    const choice = { level, options: {}, screen: SCREEN };
    expect(() => tabletop.setupFor(choice)).toThrow(`There is no level "${level}".`);
  });

  it('opens a save whose boards are of a level that has gone', async () => {
    const before = await engineFor(createGame(data, tabletop), 50);
    const profile = profileToSave(before.debug.openLevel(before.state));
    const [board] = Object.values(profile.boards);
    const gone = { ...board, isUntouched: undefined, choice: { ...board.choice, level: 'gone' } };
    const saved = { ...profile, boards: { gone, [board.choice.level]: gone }, recent: ['gone', board.choice.level] };
    const engine = await engineFor(createGame(data, tabletop, { profile: saved, resume: 'gone' }), 50);
    expect(engine.state.screen).toBe('title');
    engine.input.send('level', board.choice.level);
    await engine.advance(1);
    expect(engine.state.play.choice.level).toBe(board.choice.level);
  });
});

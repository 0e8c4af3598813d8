import { describe, expect, it } from 'vitest';
import { randomGame, sourceOf } from '../../../../../test/support/puzzlescript/games.ts';
import { paintAndReadBack } from '../../../../../test/support/puzzlescript/painting.ts';
import { understand } from '../../compiler/understand.ts';
import { completionsAt, tokensOf } from './language.ts';
import { addLevel, paintLevel, removeLevel, resizeLevel, shiftLevel, swapLevels } from './level-edits.ts';
import { Outline } from './outline.ts';
import { Playthrough } from './playthrough.ts';
import { drawSprite, removeColour, setColour } from './sprite-edits.ts';
import { Trace } from './trace.ts';
import { fingerprints, judge, rulesOf } from './verdicts.ts';

const outline = (parts) => new Outline(sourceOf(parts));
const gameOf = (parts) => understand(sourceOf(parts)).game;
const idOf = ({ objects }, name) => objects.findIndex((object) => object.name === name);
const PUSH = '[ > Player | Crate ] -> [ > Player | > Crate ]';

describe('the level painter', () => {
  it('changes only the squares, and keeps indents, case and comments', () => {
    const levels = '  p.. (the start)\n(between)\n  ...';
    const painted = paintLevel(
      outline({ levels }),
      0,
      [
        [1, 0],
        [2, 1],
        [9, 9],
      ],
      { glyph: '#' },
    );
    expect(painted).toBe(sourceOf({ levels: '  p#. (the start)\n(between)\n  ..#' }));
  });

  it('adds a character to LEGEND once, outside any comment, and takes an object off again', () => {
    const legend = 'c = Gem and Target (a long\nnote)';
    const before = outline({ legend, levels: 'POO' });
    const object = idOf(before, 'crate');
    const painted = paintLevel(
      before,
      0,
      [
        [1, 0],
        [2, 0],
      ],
      { object },
    );
    expect(painted).toBe(sourceOf({ legend: `${legend}\na = Target and Crate`, levels: 'Paa' }));
    expect(paintLevel(new Outline(painted), 0, [[1, 0]], { object, isRemoved: true })).toBe(
      painted.replace('Paa', 'POa'),
    );
  });

  it.each([
    ['left', 1, '.P# (a)\n.*G (b)'],
    ['right', -1, 'P (a)\n* (b)'],
    ['top', 1, '.. (a)\nP# (b)\n*G'],
    ['bottom', -1, 'P# (a)\n (b)'],
  ])('resizes at the %s by %i', (side, by, levels) => {
    expect(resizeLevel(outline({ levels: 'P# (a)\n*G (b)' }), 0, side, by)).toBe(sourceOf({ levels }));
  });

  it('moves a selection, and leaves empty squares behind', () => {
    const shift = { box: { left: 0, top: 0, right: 1, bottom: 0 }, by: [1, 1] };
    expect(shiftLevel(outline({ levels: 'P*#\n###' }), 0, shift)).toBe(sourceOf({ levels: '..#\n#P*' }));
  });

  it('adds, copies, moves and removes levels, and leaves messages alone', () => {
    const two = outline({ levels: 'message One\n\nP#\n\nmessage Two\n\nP\nG' });
    const after = (levels) => sourceOf({ levels: `message One\n\n${levels}` });
    expect(addLevel(two, 0, false)).toBe(after('P#\n\n..\n\nmessage Two\n\nP\nG'));
    expect(addLevel(two, 1, true)).toBe(after('P#\n\nmessage Two\n\nP\nG\n\nP\nG'));
    expect(swapLevels(two, 0, 1)).toBe(after('P\nG\n\nmessage Two\n\nP#'));
    expect(removeLevel(two, 0)).toBe(after('message Two\n\nP\nG'));
    expect(new Outline(addLevel(outline({ levels: '' }), 0, false)).rowsOf(0)).toHaveLength(7);
  });

  it('paints what the compiler then reads, in games made at random', () => {
    const seeds = Array.from({ length: 40 }, (_, at) => `paint ${at}`);
    expect(seeds.filter((seed) => paintAndReadBack(randomGame(seed), seed))).toEqual(seeds);
  });

  it('outlines a source that is cut off anywhere', () => {
    const source = randomGame('cut');
    for (let end = 0; end < source.length; end += 7) {
      const cut = new Outline(source.slice(0, end));
      const isInLine = ({ line, column, length }) => column - 1 + length <= cut.lines[line - 1].raw.length;
      expect(tokensOf(cut).every(isInLine)).toBe(true);
    }
  });
});

describe('the sprite editor', () => {
  const parts = (player) => ({
    prelude: 'sprite_size 2',
    objects: `Background .\nblack\n\nPlayer P\n${player}`,
    layers: 'Background\nPlayer',
  });

  it.each([
    ['gives a plain square rows', 'red (hat)', (it) => drawSprite(it, 1, ['0.', '00']), 'red (hat)\n0.\n00'],
    ['keeps a comment on a row', 'red\n0 0 (top)\n00', (it) => drawSprite(it, 1, ['.0', '00']), 'red\n.0 (top)\n00'],
    ['changes one colour', 'Red  Blue (hat)', (it) => setColour(it, 1, 1, '#123'), 'Red  #123 (hat)'],
    ['adds a colour', 'Red (hat)', (it) => setColour(it, 1, 1, 'pink'), 'Red pink (hat)'],
    ['parts joined colours', '#111#222#333', (it) => setColour(it, 1, 1, 'red'), '#111 red #333'],
    ['numbers pixels again', 'red blue pink\n01\n2.', (it) => removeColour(it, 1, 1), 'red pink\n0.\n1.'],
  ])('%s', (_, before, edit, after) => {
    expect(edit(outline(parts(before)))).toBe(sourceOf(parts(after)));
  });
});

describe('the language', () => {
  const source = outline({ rules: 'late [ no Wall (a (b)) ] \n[ > Player ] -> message Hi (you)' });
  const line = source.lines.findIndex(({ raw }) => raw.startsWith('late')) + 1;

  it('tells the kinds of word apart, and a comment from a message', () => {
    const found = tokensOf(source, line, line + 1).map(
      ({ line, column, length, kind }) => `${kind}: ${source.lines[line - 1].raw.substr(column - 1, length).trim()}`,
    );
    const some = ['keyword: late', 'direction: no', 'name: Wall', 'comment: (a (b))', 'mark: ->', 'text: Hi (you)'];
    expect(found).toEqual(expect.arrayContaining(some));
    expect(found).not.toContain('comment: (you)');
  });

  it('offers names in a cell, commands after the arrow, and nothing in a comment or a message', () => {
    expect(completionsAt(source, line, 11)).toEqual(expect.arrayContaining(['Crate', 'stationary']));
    expect(completionsAt(source, line + 1, 17)).toContain('again');
    expect(completionsAt(source, line + 1, 17)).not.toContain('Crate');
    expect([completionsAt(source, line, 17), completionsAt(source, line + 1, 25)]).toEqual([[], []]);
  });
});

describe.each(['', 'case_sensitive'])('with the prelude "%s"', (prelude) => {
  function fired(rules, levels) {
    const play = new Playthrough(gameOf({ prelude, rules: rules.join('\n'), levels }), 0);
    play.play({ type: 'right' });
    const lines = sourceOf({ prelude, rules: rules.join('\n') }).split('\n');
    return play.sight.turns[0].lines.map((line) => rules.indexOf(lines[line - 1]));
  }

  it('traces the rules that change something or give a command, and not the trial of an again turn', () => {
    const rules = [
      '[ Gem ] -> [ Wall ]',
      PUSH,
      '+ [ Wall ] -> [ ]',
      '[ > Player ] -> again',
      'late [ Crate Target ] -> [ Gem ]',
    ];
    expect(fired(rules, 'P*O')).toEqual([1, 3, 4]);
  });

  it('plays the inputs so far again in silence, and tells the sounds of the next', () => {
    const play = new Playthrough(gameOf({ prelude, sounds: 'Player move 123', levels: 'P...' }), 0);
    play.replay([{ type: 'right' }]);
    expect(play.sight.sounds).toEqual([]);
    play.play({ type: 'right' });
    expect([play.sight.sounds, play.sight.squares.map(({ length }) => length)]).toEqual([['123'], [1, 1, 2, 1]]);
  });

  it('traces only the last attempt at a turn with rigid rules', () => {
    expect(fired([`rigid ${PUSH}`], 'P*.')).toEqual([0]);
    expect(fired([`rigid ${PUSH}`], 'P*#')).toEqual([]);
  });

  it('finds a shortest win, proves that there is none, or runs out of time', () => {
    const levels = `P*.O\n\n*P.O\n\n${['P*.*.*..O', ...Array(8).fill('.........')].join('\n')}`;
    const rules = rulesOf(new Trace(gameOf({ prelude, rules: PUSH, wins: 'all Crate on Target', levels })).program);
    expect([judge(rules, 0, 60), judge(rules, 1, 60), judge(rules, 2, 0)]).toMatchObject([
      { kind: 'solved', steps: 2, isShortest: true },
      { kind: 'impossible' },
      { kind: 'unknown' },
    ]);
  });
});

describe('a verdict is kept', () => {
  const parts = { rules: `startloop\n${PUSH}\nendloop`, wins: 'all Crate on Target', levels: 'P*O\n\nP*.O' };
  const before = fingerprints(gameOf(parts));
  it.each([
    [{ prelude: 'title New\n(a note)\ntext_color red' }, [true, true]],
    [{ legend: 'x = Crate', levels: 'message Hi\nPxO\n\nP*.O' }, [true, true]],
    [{ levels: 'P*O\n\nP*#O' }, [true, false]],
    [{ rules: PUSH }, [false, false]],
    [{ wins: 'no Crate' }, [false, false]],
    [{ prelude: 'noaction' }, [false, false]],
    [{ layers: 'Background\nTarget, Crate\nPlayer, Wall, Gem' }, [false, false]],
  ])('after %j for the levels %j', (changes, kept) => {
    expect(fingerprints(gameOf({ ...parts, ...changes })).map((print, at) => print === before[at])).toEqual(kept);
  });
});

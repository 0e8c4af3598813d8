import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FULL } from '../../../../test/support/folders.ts';
import { randomGame, sourceOf } from '../../../../test/support/puzzlescript/games.ts';
import { Levels } from '../rules/runtime/levels.ts';
import { Game } from '../rules/runtime/play.ts';
import { emitProject, translate } from './index.ts';

const catalogueOf = (source) => translate(source).translation.catalogue;

describe('diagnostics', () => {
  it.each([
    [{ prelude: 'titel Hello' }, 'titel', 'error', 'Did you mean "title"?'],
    [{ prelude: 'color_palette 99' }, '99', 'error', 'no palette'],
    [{ prelude: 'zoomscreen big' }, 'big', 'warning', 'such as 12x9'],
    [{ prelude: 'status_line' }, 'status_line', 'error', 'PuzzleScript Next or Pattern:Script'],
    [{ prelude: '// a note' }, '//', 'error', 'PuzzleScript Next or Pattern:Script'],
    [{ rules: 'once [ Gem ] -> [ ]' }, 'once', 'error', 'PuzzleScript Next or Pattern:Script'],
    [{ levels: 'P.\n\nlevel Two' }, 'level Two', 'error', 'For now the game is built without this line.'],
    [{ prelude: 'sitelock_origin_whitelist a.example' }, 'a.example', 'warning', 'site lock is left out'],
    [{ prelude: 'custom_font https://a.example/f.ttf' }, 'https', 'warning', 'this font is left out'],
    [{ prelude: 'smoothscreen_debug' }, 'smoothscreen_debug', 'warning', 'no debug overlays'],
    [{ prelude: 'mouse_left Clik' }, 'Clik', 'error', 'Nothing is called "Clik"'],
    [{ rules: '[ Gem ] -> goto Nowhere' }, 'Nowhere', 'error', 'No section is called "Nowhere"'],
    [{ prelude: 'settings', rules: '[ Gem ] -> noundo on' }, 'noundo', 'error', 'Add "runtime_metadata_twiddling"'],
    [{ rules: '[ Player | ... ] -> [ | Player ... ]' }, '... ] ->', 'error', 'remove the "..." from both sides'],
    [{ rules: '[ Player ... | Gem ] -> [ Gem ... | ]' }, '... | Gem', 'error', 'built without this rule'],
    [
      { layers: 'Background\nTarget\nPlayer, Wall, Crat, Gem', legend: 'x = Crate and Target' },
      'Crat,',
      'error',
      '"crate"?',
    ],
    [{ legend: 'x = Gem or Crat' }, 'Crat\n', 'error', 'Did you mean "crate"?'],
    [{ legend: 'x = Gem and Wall' }, 'x =', 'error', 'two objects of one layer'],
    [{ sounds: 'Gem destroy loud' }, 'loud', 'error', 'Write a number'],
    [{ rules: '[ Gem | Playr ] -> [ | ]' }, 'Playr', 'error', 'Did you mean "player"?'],
    [{ rules: 'late [ > Gem ] -> [ ]' }, '> Gem', 'error', 'after everything has moved'],
    [{ rules: '[ Gem ] [ Wall ] -> [ ]' }, '[ Gem ]', 'warning', 'This rule is ignored'],
    [{ rules: 'startloop\n[ Gem ] -> [ ]' }, 'startloop', 'error', 'no "endloop"'],
    [{ wins: 'all Gem in Target' }, 'in Target', 'error', '"on" belongs'],
    [{ levels: 'P.?' }, '?', 'error', 'defined in LEGEND'],
    [{ levels: 'P🍡.' }, '🍡', 'error', '"🍡" counts as two characters'],
    [{ wins: 'no Gem\u200b' }, 'Gem\u200b', 'error', '"Gem<invisible U+200B>"'],
    [{ levels: 'P..\n#.' }, '#.', 'warning', 'Make them the same'],
  ])('point at the fault in %j, and the game still builds', (parts, fault, severity, cure) => {
    const source = sourceOf(parts);
    const before = source.slice(0, source.indexOf(fault)).split('\n');
    const { diagnostics, translation } = translate(source);
    expect(diagnostics).toEqual([
      { severity, line: before.length, column: before.at(-1).length + 1, message: expect.stringContaining(cure) },
    ]);
    expect(translation).toBeDefined();
  });

  it.each([
    ['', 'no objects'],
    [sourceOf({ levels: '' }), 'no levels'],
    [sourceOf({ layers: '' }), 'no layers'],
    [sourceOf({ rules: '[ Gem | ] -> [ ]' }), 'same number of "|"'],
    [sourceOf({ rules: '[ Gem ] -> [ moving Gem ]' }), 'not clear which way'],
    [sourceOf({ prelude: 'a\nb\nc\nd\ne\nf' }), 'not a setting'],
    [sourceOf({ rules: `[ ${Array(12).fill('moving Gem').join(' | ')} ] -> cancel` }), 'expands to more'],
    [sourceOf({ rules: `[ ${'| '.repeat(5000)} ] -> cancel` }), 'may have 1,000 words'],
    [sourceOf({ levels: `${'.'.repeat(2000)}\n`.concat('.\n'.repeat(2000)) }), 'may have 1,000,000 cells'],
    ['('.repeat(5_000_001), 'may have 5,000,000 characters'],
  ])('leave no game in case %#', (source, reason) => {
    const { diagnostics, translation } = translate(source);
    expect(translation).toBeUndefined();
    expect(diagnostics.map(({ message }) => message).join()).toContain(reason);
  });

  it('accept two-word headers with a warning', () => {
    const source = sourceOf().replace('COLLISIONLAYERS', 'Collision Layers').replace('WINCONDITIONS', 'WIN CONDITIONS');
    expect(translate(source).diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
    expect(catalogueOf(source)).toEqual(catalogueOf(sourceOf()));
  });

  it('name only the mistyped word, and not what follows from it', () => {
    const { diagnostics } = translate(sourceOf({ rules: '[ > Playr | Crate ] -> [ > Player | > Crate ]' }));
    expect(diagnostics.map(({ message }) => message)).toEqual(['Nothing is called "Playr". Did you mean "player"?']);
  });

  it.each(['[ Player | ] -> [ | Player ]', '[ Player | ... | Gem ] -> [ Gem | ... | Player ]'])(
    'find no fault in %s, to which their advice on "..." leads',
    (rules) => {
      expect(translate(sourceOf({ rules })).diagnostics).toEqual([]);
    },
  );

  it('name a rule that expands hugely', () => {
    const rules = `right [ ${Array(6).fill('moving Gem').join(' | ')} ] -> cancel`;
    expect(translate(sourceOf({ rules })).diagnostics).toMatchObject([
      {
        severity: 'warning',
        message: expect.stringMatching(/The rule "right \[ moving Gem.* stands for 15,625 rules/),
      },
    ]);
  });

  it('report a faulty definition once, and not at its uses', () => {
    const { diagnostics } = translate(
      sourceOf({ legend: 'x = nothing', rules: '[ x ] -> [ ]', wins: 'no x', levels: 'Px' }),
    );
    expect(diagnostics).toHaveLength(1);
  });
});

describe('text', () => {
  it('reads the same with a byte order mark, CRLF and other letter case', () => {
    const source = sourceOf({ rules: '[ Gem ] -> [ ] again', levels: 'PG\n\nGP' });
    expect(translate(`\uFEFF${source.toUpperCase().replaceAll('\n', '\r\n')}`).translation.catalogue).toEqual(
      catalogueOf(source),
    );
  });

  it('has comments that nest and span lines, but not inside messages', () => {
    const rules = '(a (b)\n[ Gem ] -> win\n)\n[ Gem ] -> message Oh (no';
    const { messages, entries } = catalogueOf(sourceOf({ rules, levels: 'P. (one)\n(two)\n..\nmessage Done :)' }));
    expect(messages).toEqual(['Oh (no']);
    expect(entries).toEqual([{ rows: ['p.', '..'] }, { message: 'Done :)' }]);
  });

  it('needs no space between "message" and a bracket', () => {
    expect(catalogueOf(sourceOf({ rules: '[Gem]->message[Locked]' })).messages).toEqual(['[Locked]']);
  });

  it.each([
    ['', '#ff0000#00ff00Blue', ['#ff0000', '#00ff00', '#1d57f7']],
    ['', 'RedWhite', ['#be2633', '#ffffff']],
    ['', '#000Black transparent#FFFlightgrey', ['#000000', '#000000', 'transparent', '#ffffff', '#cccccc']],
    ['', '#ff0000darkblue', ['#ff0000', '#1b2632']],
    [
      'settings',
      '#ff0000darkblue#f008#11223344red#000black',
      ['#ff0000', '#1b2632', '#ff000088', '#11223344', '#be2633', '#000000', '#000000'],
    ],
  ])('needs no space after a colour: %s %s', (prelude, line, colours) => {
    const objects = `Background .\n${line}\n\nPlayer P\nred`;
    const { diagnostics, translation } = translate(sourceOf({ prelude, objects, layers: 'Background\nPlayer' }));
    expect([diagnostics, translation.catalogue.objects[0].colours]).toEqual([[], colours]);
    expect('plus' in translation.catalogue).toBe(prelude !== '');
  });

  it('needs a space only between two words', () => {
    const spaced = {
      prelude: 'text_color #f00 (a)',
      legend: 'x = Gem or (a) Wall\n@ = Gem and Target',
      sounds: 'Gem (a) move (a) 12',
      layers: 'Background\nTarget\nPlayer , Wall , Crate (a) Gem',
      rules: '[ > Player | x ] [ ] -> [ | x ] [ ] again (a)\n+ up [ Gem | ... | ] -> win',
      wins: 'no Gem (a)',
    };
    const tight = Object.entries(spaced).map(([part, text]) => [
      part,
      text.replace(/ *(\(a\)|->|[[\]|=,+#]) */g, '$1'),
    ]);
    const [a, b] = [spaced, Object.fromEntries(tight)].map((parts) => translate(sourceOf(parts)));
    expect([b.diagnostics, b.translation.moduleText()]).toEqual([[], a.translation.moduleText()]);
  });

  it('takes colours from the palette', () => {
    const { metadata } = catalogueOf(sourceOf({ prelude: 'text_color #1aF\nbackground_color red\ncolor_palette 1' }));
    expect(metadata).toMatchObject({ textColour: '#11aaff', backgroundColour: '#ff0000' });
  });
});

describe('names', () => {
  const withObjects = (names, parts = {}) =>
    sourceOf({
      objects: ['Background .', 'Player P', ...names].map((name) => `${name}\nred\n`).join('\n'),
      layers: ['Background', 'Player', ...new Set(names.map((name) => name.split(' ')[0]))].join('\n'),
      ...parts,
    });
  const accented = withObjects(['Café É', '상자 상', 'Gate ≠', 'Mirror が', 'กล่อง ệ'], {
    prelude: 'title Crème brûlée',
    rules: '[ Café no กล่อง ] -> [ 상자 ] message Très bien',
    levels: 'PÉ상≠がệ\nmessage À bientôt',
  });

  it.each([
    ['decomposed accents', accented.normalize('NFD')],
    ['accents of both kinds', accented.replace('Café', 'Café'.normalize('NFD'))],
    ['no-break spaces', accented.replaceAll(' ', '\u00a0').replaceAll('\n', '\u00a0\n')],
  ])('read the same with %s', (_, source) => {
    const { diagnostics, translation } = translate(source);
    expect(diagnostics).toEqual([]);
    expect(translation.moduleText()).toBe(translate(accented).translation.moduleText());
  });

  it('may be a lone accent, or characters that Unicode takes for the same', () => {
    const levels = 'e\u0301;\u037e';
    const { entries, glyphs } = catalogueOf(withObjects(['Aa e', 'Bb \u0301', 'Cc ;', 'Dd \u037e'], { levels }));
    expect([entries, Object.values(glyphs)]).toEqual([[{ rows: [levels] }], [[2], [3], [4], [5]]]);
  });

  it('hide the command "message", and the headers of other dialects', () => {
    const source = withObjects(['Message M', 'Tags'], { rules: '[ Message ] -> [ Message Tags ] (a)', levels: 'PM' });
    const { diagnostics, translation } = translate(source);
    expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('"Message" is a keyword')]);
    const play = new Game(translation.program()).load(0);
    play.input('tick');
    expect(play.board()[0][1]).toEqual(['background', 'message', 'tags']);
  });

  it('keep their aliases when an object is described twice', () => {
    const { diagnostics, translation } = translate(withObjects(['Wall #', 'Wall # W'], { levels: 'P#W' }));
    expect([diagnostics.length, translation.catalogue.glyphs]).toEqual([1, { p: [1], '#': [2], w: [2] }]);
  });
});

describe('generated code', () => {
  const names = ['board', 'UP', 'Layer1', 'Math', 'constructor', '__proto__', '1', 'é', '日本', 'class'];
  const hostile = sourceOf({
    prelude: 'title </script>"`',
    objects: ['Background .', 'Player P', ...names].map((name) => `${name}\nred\n`).join('\n'),
    legend: `*/;throw"x" = ${names[0]} or Math\n§0§ = 1 or é`,
    layers: `Background\nPlayer\n${names.join(' ')}`,
    rules: '[ Player no */;throw"x" no §0§ ] -> [ Player 日本 ] message \u2028throw 1;\r</script>\u0002',
  });

  it('never runs a name or a message, as a module or as an emitted file', async () => {
    const { translation } = translate(hostile);
    const text = translation.moduleText();
    expect(text).not.toMatch(/<\/script|\u2028/);
    const { default: program } = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`);
    expect(program.catalogue).toEqual(translation.catalogue);
    const machine = new Levels(program).open(0, '', { sound() {} });
    machine.turn(0, true);
    expect(machine.board.present[program.catalogue.objects.findIndex(({ name }) => name === '日本')]).not.toBe(0);
    const lines = emitProject(hostile)
      .files.get('src/rules.ts')
      .split(/[\n\r\u2028\u2029]/);
    expect(lines.filter((line) => /throw[ "]/.test(line) && !line.startsWith('// Line '))).toEqual([]);
  });

  it('is emitted with a function for each rule under its source line, and objects by name', () => {
    const source = sourceOf({ rules: '[ > Player | Crate ] -> [ > Player | > Crate ]' });
    const line = source.split('\n').findIndex((text) => text.includes('->')) + 1;
    const { files } = emitProject(source);
    expect(files.get('src/rules.ts')).toContain(
      `// Line ${line}: [ > Player | Crate ] -> [ > Player | > Crate ]\nfunction rule${line}(`,
    );
    expect(files.get('src/rules.ts')).toContain('board.read(Crate, at + step)');
    expect([...files.keys()]).toEqual(expect.arrayContaining(['README.md', 'tsconfig.json', 'src/runtime/machine.ts']));
  });

  it('keeps the order of a rule whose variants are in a table', () => {
    const things = Array.from({ length: 15 }, (_, index) => `t${index}`);
    const { translation } = translate(
      sourceOf({
        objects: ['Background .', 'Player P', ...things].map((name) => `${name}\nred`).join('\n'),
        legend: `A = ${things.join(' or ')}\nB = A\nx = t3\ny = t9\nz = t1`,
        layers: 'Background\nPlayer\nA',
        rules: 'right [ A no Player | B no Player ] -> [ B Player | A Player ]',
        levels: 'xyz',
      }),
    );
    expect(translation.moduleText()).toContain('Table = [');
    const play = new Game(translation.program()).load(0);
    play.input('tick');
    // t3 comes before t9 among the choices for A, so the left pair goes first and spoils the right one.
    expect(play.board()[0].map((cell) => cell.at(-1))).toEqual(['t9', 't3', 't1']);
  });
});

describe('any source', () => {
  const PIECES = [
    ...'[ ] | -> ... ( ) = + > no random randomdir late rigid moving parallel and or message startloop endloop'.split(
      ' ',
    ),
    ...'OBJECTS LEGEND RULES LEVELS player background a ab ac bf 0 00000 #fff on all sfx0 move constructor İ 🍡'.split(
      ' ',
    ),
    ...'goto section global undo quit copy:a #1234 noundo wipe'.split(' '),
    ...['\nsprite_size 3\n', '\ncase_sensitive\n', '\nlocal_radius 1\n', '\nmouse_left a\n', '\nsection a\n'],
    ...['\n', '\n\n', '\r', '\u0000', ''],
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...PIECES));

  it('gives diagnostics or a game that loads, and never throws', async () => {
    let games = 0;
    const check = (seed, edits) => {
      const words = randomGame(`fuzz ${seed}`)
        .slice(0, 2500)
        .split(/( +|\n)/);
      for (const [place, length, piece] of edits) words.splice(place % words.length, length, piece, ' ');
      const { diagnostics, translation } = translate(words.join(''));
      expect(translation !== undefined || diagnostics.some(({ severity }) => severity === 'error')).toBe(true);
      if (translation && new Levels(translation.program()).open(0, '', { sound() {} })) games++;
    };
    const runs = FULL ? 1000 : 150;
    await fc.assert(fc.property(fc.nat(50), fc.array(edit, { minLength: 1, maxLength: 5 }), check), {
      seed: 1,
      numRuns: runs,
    });
    expect(games).toBeGreaterThan(runs / 10);
  });

  it('made of nothing but pieces never throws', async () => {
    const soup = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })), { maxLength: 60 });
    await fc.assert(
      fc.property(soup, (pieces) => translate(pieces.join(' ')).diagnostics.length > 0),
      { seed: 1, numRuns: 400 },
    );
  });
});

// Sheets as people save them become content files, and come back out the same.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { formatDiagnostic, Report } from '../../src/content/diagnostics.ts';
import { valueIn } from '../../src/content/jsonc-edit.ts';
import { importFiles } from '../../src/tools/build/import-files.ts';
import { kitOf } from '../../src/tools/build/scaffold.ts';
import { kindsOf } from '../../src/tools/build/systems.ts';
import { cellOf, valueOfCell } from '../../src/tools/sheets/cells.ts';
import { exportSheet } from '../../src/tools/sheets/export-sheet.ts';
import { formsAt, formsOf } from '../../src/tools/sheets/fields.ts';
import { storedOf } from '../../src/tools/sheets/rows.ts';
import { scratch } from '../support/folders.ts';

function orchard() {
  const game = scratch({});
  cpSync('src/kits/cards/template', game, { recursive: true });
  return game;
}

async function imported(text, game = orchard(), name = 'cards.csv') {
  const report = new Report();
  const written = await importFiles([join(scratch({ [name]: text }), name)], game, report);
  const textOf = (id, kind = 'cards') => readFileSync(join(game, `content/${kind}/${id}.jsonc`), 'utf8');
  const read = (id, kind) => ({ ...valueIn(Buffer.from(textOf(id, kind))), $schema: undefined });
  return { game, written, textOf, read, faults: report.diagnostics.map(formatDiagnostic) };
}

const PLUM = { name: 'Plum, ripe', type: 'fruit', picture: 'pear', copies: 3, pair: true };
const asWritten = { respell: (text) => text, hasCommas: true };

it.each([
  'id,name,type,picture,copies,pair\nplum,"Plum, ripe",fruit,pear,3,true\n',
  '\ufeffMy cards;;\r\n\r\n ID ;Name;TYPE;Picture;Copies;Pair;;\r\n;;;\r\nPLUM;Plum, ripe;Fruit;PEAR;3,0;WAHR;;\r\n',
  Buffer.from('\ufeffid\tname\ttype\tpicture\tcopies\tpair\nplum\tPlum, ripe\tfruit\tpear\t3\tyes', 'utf16le'),
  'pair,copies,picture,type,name,id\ntrue,3,pear,fruit,"Plum, ripe",plum\n',
])('makes the same file of a row, however the sheet was saved (%#)', async (text) => {
  const { read, faults } = await imported(text);
  expect(faults).toEqual([]);
  expect(read('plum')).toEqual(PLUM);
});

it('leaves out a column of remarks, wherever it is, and says so', async () => {
  const { read, faults } = await imported(
    'Remarks,id,name,type,picture,copies,pair\nToo good?,plum,"Plum, ripe",fruit,pear,3,true\n',
  );
  expect(faults).toEqual([expect.stringMatching(/warning: Row 1, column A \(Remarks\): .*left out/)]);
  expect(read('plum')).toEqual(PLUM);
});

it('updates by id, and keeps comments and whatever the sheet lacks', async () => {
  const sheet = 'Name,Copies,Text,Effects[0].Amount,Effects[1].Verb,effects[1].where\nApple,9,,3,Draw,SELF\n';
  const { game, read, textOf, written } = await imported(sheet);
  expect(written).toHaveLength(1);
  expect(textOf('apple')).toContain('// A file in content/types/.');
  expect(read('apple')).toMatchObject({ copies: 9, text: 'Score 2 points.' });
  expect(read('apple').effects).toEqual([
    { verb: 'score', where: 'self', amount: 3 },
    { verb: 'draw', where: 'self' },
  ]);
  expect((await imported(sheet, game)).written).toEqual([]);
  expect((await imported('id,text\napple,(none)', game)).read('apple')).not.toHaveProperty('text');
});

it('names every bad cell by row and column, and writes nothing', async () => {
  const sheet = 'name;copies;type;effects\nPlum;2\n\nFig;many;friut;{"verb":"drow"}\nplum\nDate;1.000';
  const { game, faults } = await imported(sheet);
  expect(faults).toEqual([
    expect.stringMatching(/cards.csv:4:2: error: Row 4, column B \(copies\): .*number.*"many"/),
    expect.stringMatching(/Row 4, column C \(type\): .*Did you mean "fruit"/),
    expect.stringMatching(/Row 5, column A \(name\): Row 2 is already "plum"/),
    expect.stringMatching(/Row 6, column B \(copies\): "1.000" can be read in two ways/),
  ]);
  expect(readdirSync(join(game, 'content/cards'))).toHaveLength(5);
});

it.each([
  ['name,copeis\nFig,2', /column B \(copeis\).*Did you mean "copies"/],
  ['name,effects.verb\nFig,drow', /Row 2, column B.*Did you mean "draw"/],
  ['name,text\nFig,One, two', /Row 2, column C: This is past the last heading/],
  ['name,text\nFig,"One', /Row 2 has a " that is not closed/],
  ['Fig,2', /no header/],
  ['PK\x03\x04', /workbook/],
])('refuses %j', async (text, message) => {
  expect(await imported(text)).toMatchObject({ written: [], faults: [expect.stringMatching(message)] });
});

it('takes the kind from the name of a download, and checks one that has no folder yet', async () => {
  const name = 'Card game - Slots (1).csv';
  expect((await imported('name\nHat', orchard(), name)).faults).toEqual([
    expect.stringMatching(/colour: This is needed/),
  ]);
  const { read } = await imported('name,colour\nHat,#123456', orchard(), name);
  expect(read('hat', 'slots')).toEqual({ name: 'Hat', colour: '#123456' });
});

it('exports text that stays text, and that imports again', async () => {
  const { game } = await imported('id,name,text\n007,=1+1,1-2');
  const [path] = await exportSheet(game, 'card', { out: scratch({}) }, new Report());
  expect(readFileSync(path, 'utf8')).toContain("\r\n'007,'=1+1,'1-2,");
  const before = storedOf(game, { name: 'cards' }).map(({ value }) => ({ ...value, $schema: undefined }));
  rmSync(join(game, 'content/cards'), { recursive: true });
  const { read } = await imported(readFileSync(path), game);
  expect(['007', 'apple', 'cherry', 'crow', 'pear', 'scarecrow'].map((id) => read(id))).toEqual(before);
  await expect(exportSheet(game, 'types', { out: path }, new Report())).rejects.toThrow(/overwritten/);
});

it('reads back any text or list from its cell', async () => {
  const text = fc.string({ unit: fc.constantFrom(..."'=1 ,[a-\n".split(''), '(none)', 'true') });
  await fc.assert(
    fc.property(fc.oneof(text, fc.array(text)), (value) => {
      const field = { path: ['a'], forms: formsOf(Array.isArray(value) ? z.array(z.string()) : z.string()) };
      expect(valueOfCell(cellOf(value, field), field, asWritten)).toEqual(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each(['cards', 'match', 'patience'])('reads back every field of the %s example', async (name) => {
  const game = `examples/${name}`;
  for (const kind of kindsOf(await kitOf(game, new Report()))) {
    for (const {
      id,
      value: { $schema: _, ...fields },
    } of storedOf(game, kind)) {
      for (const [key, value] of Object.entries(fields)) {
        const field = { path: [key], forms: formsAt(formsOf(kind.schema), key) };
        expect(valueOfCell(cellOf(value, field), field, asWritten), `${kind.name}/${id}: ${key}`).toEqual(value);
      }
    }
  }
});

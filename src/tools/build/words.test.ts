import { expect, it } from 'vitest';
import { codeGame, compiled, contentGame } from '../../../test/support/games.ts';
import { speaker } from '../../player/words.ts';

const COINS = { coins: { one: '{count} coin', other: '{count} coins' }, hello: 'Hello, {name}' };
const RUSSIAN = {
  'game.title': 'Пример',
  hello: 'Привет, {name}',
  coins: { one: '{count} a', few: '{count} b', many: '{count} c', other: '{count} d' },
};

const withRussian = (lines) =>
  compiled(codeGame({ 'text/en.jsonc': COINS, 'text/ru.jsonc': { ...RUSSIAN, ...lines } }));

it('ships English, lets a game override it, and translates the lines of content files', async () => {
  const { game, faults } = await compiled(
    contentGame({
      'text/en.jsonc': { menu: { resume: 'Go on' } },
      'text/AR.jsonc': { content: { layouts: { pair: { name: 'زوج' } } } },
    }),
  );
  const [english, arabic] = game.data.languages;
  expect(english.lines).toMatchObject({
    'menu.resume': 'Go on',
    'menu.title': 'Menu',
    'content.layouts.pair.name': 'Pair',
  });
  expect(arabic).toMatchObject({ code: 'ar', name: 'العربية', rightToLeft: true });
  expect(arabic.lines).toMatchObject({ 'menu.resume': 'Go on', 'content.layouts.pair.name': 'زوج' });
  expect(faults.every((fault) => fault.startsWith('text/AR.jsonc:1:1: warning: There are no words in "ar"'))).toBe(
    true,
  );
  const missing = Object.keys(english.lines).filter((key) => english.lines[key] && !key.startsWith('content.'));
  expect(missing.filter((key) => !faults.join().includes(key))).toEqual([]);
});

it('gives a page the plurals of each language', async () => {
  const { game, faults } = await withRussian({});
  const say = speaker(game.data.languages[1]);
  expect(faults).toEqual([]);
  const counts = [0, 1, 3, 11, 21, 112, 1001];
  expect(counts.map((count) => say({ key: 'coins', values: { count } }).slice(-1)).join('')).toBe('cabcaca');
});

it.each([
  [{ hello: 'Привет, {nmae}' }, /error: hello: Nothing fills \{nmae\} in this line. Did you mean "\{name\}"/],
  [{ hello: 'Привет' }, /warning: hello: This line leaves out \{name\}/],
  [{ coins: { one: '{count}', other: '{count}' } }, /error: coins: .*plural form "few" and "many"/],
  [{ coins: { ...RUSSIAN.coins, other: undefined } }, /error: coins: .*plural form "other"/],
  [{ coins: { ...RUSSIAN.coins, zero: '{count}' } }, /warning: coins: No count in this language takes "zero"/],
  [{ coins: { ...RUSSIAN.coins, mnay: '' } }, /error: coins.mnay: .*Did you mean "many"/],
  [{ helo: 'x' }, /error: helo: .*Did you mean "hello"/],
  [{ game: { title: 'x' } }, /error: game.title: This is already given/],
  [{ hello: undefined }, /warning: There are no words in "ru" for hello/],
])('faults %j', async (lines, message) => {
  expect((await withRussian(lines)).faults).toEqual([expect.stringMatching(message)]);
});

it('takes what a regional language lacks from the wider one', async () => {
  const texts = {
    'text/en.jsonc': COINS,
    'text/ru.jsonc': RUSSIAN,
    'text/ru_ua.jsonc': { hello: '{name}!' },
    'text/en-US.jsonc': {},
  };
  const { game, faults } = await compiled(codeGame(texts));
  expect(faults).toEqual([]);
  expect(game.data.languages.find(({ code }) => code === 'ru-UA').lines).toMatchObject({
    hello: '{name}!',
    'game.title': 'Пример',
  });
});

it('gives English players English in a game written in French', async () => {
  const texts = { 'text/fr.jsonc': { 'menu.resume': 'Reprendre' }, 'text/en.jsonc': { 'game.title': 'Example' } };
  const { game } = await compiled(contentGame(texts, { language: 'fr' }));
  expect(game.data.languages.map(({ code, lines }) => [code, lines['menu.resume'], lines['game.title']])).toEqual([
    ['fr', 'Reprendre', 'Sample'],
    ['en', 'Resume', 'Example'],
  ]);
});

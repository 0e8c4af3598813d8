import { expect, it } from 'vitest';
import { phrase } from '../core/phrase.ts';
import { pluralsOf } from '../tools/build/languages.ts';
import { pickLanguage, speaker } from './words.ts';

const sayIn = (code, lines) => speaker({ code, name: code, plurals: pluralsOf(code), lines });

it.each(['en', 'fr', 'pl', 'ru', 'ar', 'cy', 'ja'])('picks plurals in %s as Intl does', (code) => {
  const forms = Object.fromEntries(['zero', 'one', 'two', 'few', 'many', 'other'].map((form) => [form, form]));
  const say = sayIn(code, { forms });
  const counts = Array.from({ length: 1300 }, (_, count) => count);
  const rules = new Intl.PluralRules(code);
  expect(counts.map((count) => say(phrase('forms', { count })))).toEqual(counts.map((count) => rules.select(count)));
});

it("fills placeholders once, so that a maker's text stays text", () => {
  const say = sayIn('en', { greet: 'Hello {name}, {what}{constructor}', tile: 'a tile' });
  expect(say(phrase('greet', { name: '{what} $&', what: phrase('tile') }))).toBe(
    'Hello {what} $&, a tile{constructor}',
  );
  expect([say({ text: 'tile' }), say('toString')]).toEqual(['tile', 'toString']);
});

it("picks the player's language, or the game's own", () => {
  const languages = ['en', 'pt', 'pt-BR'].map((code) => ({ code }));
  const picked = [['pt-br'], ['de', 'pt-PT'], ['de'], []].map((wanted) => pickLanguage(languages, wanted).code);
  expect(picked).toEqual(['pt-BR', 'pt', 'en', 'en']);
});

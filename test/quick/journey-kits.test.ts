// Both kits under both shapes of map, and the two example journeys, played by a bot through the whole app.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRules } from 'baize';
import { loadGame } from 'baize/tools';
import { describe, expect, it } from 'vitest';
import { botMove } from '../../src/core/bots/bot.ts';
import { greedyBot } from '../../src/core/bots/greedy.ts';
import { throughJson } from '../../src/core/data.ts';
import { lineOf } from '../../src/core/effects/condition.ts';
import { Random } from '../../src/core/random.ts';
import { Table } from '../../src/core/table.ts';
import { JOURNEY_FACTS } from '../../src/systems/journey/rules/context.ts';
import { COUNTERS, COUNTERS_OF } from '../../src/systems/journey/rules/ledger.ts';
import { engineFor } from '../support/engine.ts';
import { FULL, ROOT } from '../support/folders.ts';
import { compiled } from '../support/games.ts';
import { withJourney } from '../support/journey-content.ts';

async function journeyTable(folder) {
  const engine = await engineFor(await loadGame(folder), 50);
  return engine.apply((state) => engine.debug.openJourney(state)).play.table;
}

/** Plays to the end, and takes the journey up from a save at each new step. */
function playThrough({ rules }, setup, seed) {
  let table = Table.start(rules, setup, { seed });
  const random = Random.seeded(seed);
  const steps = new Set();
  while (!table.outcome() && table.length < 20_000) {
    const { type } = table.state.step;
    const move = botMove(greedyBot, table, 0, random);
    table = table.play(move).table;
    steps.add(table.state.step.type);
    if (type === table.state.step.type) continue;
    const snapshot = throughJson(table.snapshot());
    expect(Table.replay(rules, { ...table.log(), from: snapshot, entries: [] }).snapshot()).toEqual(snapshot);
    expect(rules.invariants(table.state)).toEqual([]);
  }
  expect(table.outcome()).toBeDefined();
  return { steps: [...steps], ledger: table.state.ledger };
}

it.each(['mahjong', 'match'].flatMap((kit) => ['route', 'run'].map((shape) => [kit, shape])))(
  '%s works on a %s, by content alone',
  async (kit, shape) => {
    const table = await journeyTable(withJourney(kit, shape));
    const { setup } = table.log();
    const { steps, ledger } = playThrough(table, setup, 'whole');
    expect(steps).toEqual(
      expect.arrayContaining(['map', 'briefing', 'board', 'result', 'shop', 'event', 'tale', 'end']),
    );
    expect(ledger).toMatchObject({ journeys: 1, 'found.charm': 1 });
    expect(checkRules(table.rules, setup, { games: 3, mostMoves: 60 })).toEqual([]);
  },
);

const LEAST = {
  mahjong: { levels: 16, boons: 10, relics: 16, omens: 6, events: 8 },
  match: { boons: 10, trials: 12, curses: 4, omens: 5, events: 8, relics: 20, looks: 12 },
};

describe.each(['mahjong', 'match'])('the %s example', (name) => {
  const folder = join(ROOT, 'examples', name);
  const built = compiled(folder).then(({ game }) => game.data);

  it('is finished by a bot with no dead end, using shops and boons', async () => {
    const table = await journeyTable(folder);
    const setup = { ...table.log().setup, options: { pace: 'all' } };
    // A careful bot keeps its boons for a tight corner, which not every journey has.
    const ledgers = [];
    const unseen = () =>
      ['wins', 'purchases', 'total.boonsUsed'].filter((key) => !ledgers.some((ledger) => ledger[key] > 0));
    while (ledgers.length < 12 && (FULL || unseen().length > 0))
      ledgers.push(playThrough(table, setup, `${ledgers.length}`).ledger);
    expect(unseen()).toEqual([]);
  });

  it('has its full lists, of which two thirds differ in more than a number', async () => {
    const { journey } = await built;
    const boon = ({ id }) => readFileSync(join(folder, 'content/boons', `${id}.jsonc`), 'utf8').split('"effects"')[1];
    const doings = ({ hooks, goal, choices, look }) =>
      JSON.stringify([
        hooks,
        goal,
        look && 'look',
        choices?.map(({ id, name, text, otherwise, ...rest }) => [rest, otherwise?.effects]),
      ]);
    for (const [kind, least] of Object.entries(LEAST[name])) {
      expect(journey[kind].length, kind).toBeGreaterThanOrEqual(least);
      if (kind === 'levels' || kind === 'looks') continue;
      const sorts = new Set(
        journey[kind].map((thing) => (kind === 'boons' ? boon(thing) : doings(thing)).replace(/[\d\s]/g, '')),
      );
      expect(sorts.size * 3, kind).toBeGreaterThanOrEqual(journey[kind].length * 2);
    }
  });

  it('has words for every fact that a condition can name', async () => {
    const [{ languages }, table] = await Promise.all([built, journeyTable(folder)]);
    let playing = table;
    while (!playing.state.match) playing = playing.play(botMove(greedyBot, playing, 0, Random.seeded(''))).table;
    const facts = [
      ...COUNTERS,
      'score',
      ...Object.keys({ ...COUNTERS_OF, ...JOURNEY_FACTS, ...playing.state.match.facts }),
    ];
    const sides = [
      ['atLeast', 1],
      ['atMost', 1],
      ['atMost', 0],
    ];
    const keys = facts.flatMap((fact) => sides.map(([is, count]) => lineOf({ limit: { fact }, is, count }).key));
    expect(keys.filter((key) => !languages[0].lines[key])).toEqual([]);
  });
});

it("keeps the examples' own names out of the engine", async () => {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter(
    (file) => /\.(tsx?|css|jsonc)$/.test(file) && !/\.test\./.test(file),
  );
  const source = files.map((file) => readFileSync(join(ROOT, 'src', file), 'utf8').toLowerCase()).join('\n');
  const names = [];
  for (const example of ['mahjong', 'match', 'cards']) {
    const { id, languages } = (await compiled(join(ROOT, 'examples', example))).game.data;
    const lines = Object.entries(languages[0].lines).filter(([key]) =>
      /^(game\.title|content\.[^.]+\.[^.]+\.name)$/.test(key),
    );
    // A name of one word, such as Fan, is also plain English.
    names.push(
      id,
      ...lines
        .map(([, line]) => (line.other ?? line).toLowerCase().replace(/^(the|an?) /, ''))
        .filter((line) => line.includes(' ')),
    );
  }
  expect(names.length).toBeGreaterThan(60);
  expect(names.flatMap((each) => [each, each.replaceAll(' ', '-')]).filter((each) => source.includes(each))).toEqual(
    [],
  );
});

// Plays a maker's rules a little at random, to find the slips that an opening board would not show.
import { moverAfter } from '../../core/bots/bot.ts';
import { checkRules } from '../../core/conformance.ts';
import { Random } from '../../core/random.ts';
import { type AnyRules, AUTHORITY } from '../../core/rules.ts';
import { type AnyTable, Table } from '../../core/table.ts';
import { messageOf } from '../../core/thrown.ts';
import type { Finding } from './finding.ts';

/** Rules that throw in this many games running are taken to throw in all. */
const GAMES = 8;
const MOST_MOVES = 400;
const SHORT_GAMES = { games: 2, mostMoves: 40 };

const OWN_LUCK = 'so saves, undo and replays would each see another game';
const SHUFFLE = `These rules hide things with "view", but this shuffle uses the open generator, from which a player can work out the whole deck. Use turn.random.secret.shuffle.`;

/** What rules must not call: the owner of each function, its name, and what is said of it. */
const FORBIDDEN: [owner: object, name: string, message: string][] = [
  [Math, 'random', `The rules use Math.random, ${OWN_LUCK}. Take all luck from turn.random.`],
  [Date, 'now', `The rules use Date.now, ${OWN_LUCK}. To make time pass, give the rules a "deadline".`],
];

const sentence = (text: string): string => text.replace(/\.?$/, '.');

/** Runs work, and notes the first call of each forbidden function. */
function callsDuring(forbidden: typeof FORBIDDEN, work: () => void): Finding[] {
  const found = new Map<string, Finding>();
  const restorers = forbidden.map(([owner, name, message]) => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
      if (!found.has(name)) found.set(name, { severity: 'warning', message, stack: new Error().stack });
      return original.apply(this, values);
    });
    return () => Reflect.set(owner, name, original);
  });
  try {
    work();
  } finally {
    for (const restore of restorers) restore();
  }
  return [...found.values()];
}

export const asyncFinding = (member: string): Finding => ({
  severity: 'error',
  member,
  message: `"${member}" is async or gives a promise, but the game cannot wait for it. Remove "async" and every "await".`,
});

/** The same rules, except that they tell of what they throw and refuse to give a promise. */
function watched(rules: AnyRules, onThrow: (finding: Finding) => void): AnyRules {
  const copy = Object.create(rules);
  for (const name of ['start', 'moves', 'play', 'outcome', 'view'] as const) {
    const member = rules[name] as ((...values: unknown[]) => unknown) | undefined;
    if (!member) continue;
    const value = (...values: unknown[]) => {
      try {
        const result = member.apply(rules, values);
        if (!(result instanceof Promise)) return result;
        result.catch(() => {});
        throw Object.assign(new Error(), { finding: asyncFinding(name) });
      } catch (thrown) {
        const { finding, stack } = Object(thrown);
        onThrow(finding ?? { severity: 'warning', message: sentence(messageOf(thrown)), stack, member: name });
        throw thrown;
      }
    };
    Object.defineProperty(copy, name, { value });
  }
  return copy;
}

/** Plays one game with legal moves alone, and gives what stopped it, if anything did. */
function stopOf(rules: AnyRules, setup: unknown, seed: string): Finding | undefined {
  const random = Random.seeded(`moves ${seed}`);
  let stop: Finding | undefined;
  try {
    const watching = watched(rules, (finding) => {
      stop = finding;
    });
    let table: AnyTable = Table.start(watching, setup, { seed });
    while (table.length < MOST_MOVES && !table.outcome()) {
      const { seat: last, hasWaited } = table.lastMover();
      const mover = moverAfter(watching, table.state, last, hasWaited);
      const played = mover && table.play(random.pick(mover.moves), mover.seat);
      if (!played?.ok) break;
      table = played.table;
      if (mover && mover.seat !== AUTHORITY) table.view(mover.seat);
    }
  } catch (thrown) {
    return stop ?? { severity: 'warning', message: sentence(messageOf(thrown)), stack: Object(thrown).stack };
  }
  return undefined;
}

function stopsOf(rules: AnyRules, setup: unknown): Finding[] {
  let first: Finding | undefined;
  for (let game = 0; game < GAMES; game++) {
    const stop = stopOf(rules, setup, `check ${game}`);
    if (stop?.severity === 'error') return [stop];
    if (!stop)
      return first ? [{ ...first, message: `Played at random, the rules fail in some games: ${first.message}` }] : [];
    first ??= stop;
  }
  return first
    ? [{ ...first, severity: 'error', message: `Played at random, the rules fail in every game: ${first.message}` }]
    : [];
}

/** The first way in which the rules break their contract. */
function breachOf(rules: AnyRules, setup: unknown): Finding[] {
  let stack: string | undefined;
  const watching = watched(rules, (finding) => {
    stack ??= finding.stack;
  });
  const [fault] = checkRules(watching, setup, SHORT_GAMES);
  if (!fault) return [];
  const hint = /differently|another/.test(fault.message) ? ' Take all luck from turn.random, and use no clock.' : '';
  const message = `Played at random, the rules fail at move ${fault.moves + 1}: ${sentence(fault.message)}${hint}`;
  return [{ severity: 'warning', message, stack }];
}

/** If it `isThorough`, rules that pass are then held to their whole contract. */
export function slipsInRules(rules: AnyRules, setup: unknown, isThorough: boolean): Finding[] {
  const forbidden: typeof FORBIDDEN = rules.view ? [...FORBIDDEN, [Random.prototype, 'shuffle', SHUFFLE]] : FORBIDDEN;
  let stops: Finding[] = [];
  const calls = callsDuring(forbidden, () => {
    stops = stopsOf(rules, setup);
  });
  // A breach would only repeat a fault that has been found already.
  const isClean = stops.length === 0 && calls.every(({ message }) => message === SHUFFLE);
  return [...stops, ...calls, ...(isThorough && isClean ? breachOf(rules, setup) : [])];
}

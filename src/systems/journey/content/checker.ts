// Checks the conditions, effects and hooks of a journey against what it and its kit can do.
import { ITSELF } from '../../../content/diagnostics.ts';
import { checkEffects } from '../../../content/effects.ts';
import type { Path, Reading, Thing, VenueTerms } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import type { Asked } from '../../../content/system.ts';
import { own } from '../../../core/data.ts';
import { type Condition, keyOf, type Limit, leavesOf, lineOf, plainOf } from '../../../core/effects/condition.ts';
import { amountOf, type Effect, type EffectContext } from '../../../core/effects/effect.ts';
import { isCurrency, sourceOf } from '../rules/amounts.ts';
import type { Hook, Source } from '../rules/book.ts';
import { JOURNEY_FACTS, splitKey } from '../rules/context.ts';
import { COUNTERS, COUNTERS_OF, SCOPES } from '../rules/ledger.ts';
import { ANY, VOCABULARY } from '../rules/verbs.ts';

/** Where in a file something is written. */
export type At = Thing<unknown>['at'];

export const below =
  (at: At, ...path: Path): At =>
  (rest = [], within) =>
    at([...path, ...rest], within);

/** The facts whose `of` is an option's value, and those whose `of` is a file in one of these folders. */
const OF_OPTION = ['option', 'winsWith'];
const OF_THING: typeof COUNTERS_OF = { ...COUNTERS_OF, omen: ['omens'] };

const FORMS = ['fact', 'all', 'any', 'not'] as const;
const BESIDE_FACT = ['of', 'atLeast', 'atMost'];

export class Checker {
  private readonly facts: string[];
  /** The lines of text that are needed to describe the conditions that players see. */
  readonly asked: Asked[] = [];
  /** For the book's `watched`. */
  readonly watched = new Map<string, string>();

  /** `ids` lists the game's things, by the name of their kind. */
  constructor(
    private readonly game: Reading<unknown>,
    private readonly venue: VenueTerms,
    private readonly ids: Readonly<Record<string, readonly string[]>>,
  ) {
    const ofBoard = [...new Set([...venue.facts, ...Object.keys(venue.extraFacts ?? {}), 'stars', 'score'])];
    const scoped = SCOPES.flatMap((scope) => ofBoard.map((fact) => `${scope}.${fact}`));
    this.facts = [...COUNTERS, ...OF_OPTION, ...Object.keys({ ...OF_THING, ...JOURNEY_FACTS }), ...scoped];
  }

  among(id: string | undefined, names: readonly string[], what: string, at: At): void {
    this.game.report.offer(at(), { [ITSELF]: names });
    if (id === undefined || names.includes(id)) return;
    this.game.report.error(at(), `There is no ${what} ${quote(id)}.${suggest(id, names) || ' Add one.'}`);
  }

  /** The id of a level that is named by its id or by its number. */
  level<Named extends string | number | undefined>(level: Named, at: At): string | Extract<Named, undefined> {
    const { levels } = this.venue;
    this.game.report.offer(at(), { [ITSELF]: levels });
    if (typeof level !== 'number') {
      this.among(level, levels, 'level', at);
      return level as string;
    }
    if (level > levels.length)
      this.game.report.error(at(), `There is no level ${level}. The last is ${levels.length}.`);
    return levels[level - 1] ?? '';
  }

  levels(levels: ReadonlyArray<string | number> | undefined, at: At): string[] | undefined {
    return levels?.map((level, index) => this.level(level, below(at, index)));
  }

  /** A condition that players are shown. */
  goal(condition: Condition | undefined, at: At, hasBoard = false): void {
    const faults = this.game.report.size;
    this.condition(condition, at, hasBoard);
    if (!condition || this.game.report.size > faults) return;
    for (const leaf of leavesOf(plainOf(condition))) this.asked.push({ key: lineOf(leaf).key, place: at() });
  }

  stars(goals: readonly Condition[] | undefined, at: At): void {
    for (const [index, goal] of goals?.entries() ?? []) this.goal(goal, below(at, 'stars', index), true);
  }

  /** `hasBoard` is whether a board is in play when it is asked. */
  condition(condition: Condition | undefined, at: At, hasBoard = false): void {
    if (!condition) return;
    const forms = FORMS.filter((form) => form in condition);
    const unused = [
      ...FORMS.filter((form) => forms.length > 0 && !forms.includes(form)),
      ...('fact' in condition ? [] : BESIDE_FACT),
    ];
    this.game.report.offer(at(), {
      fact: this.factsFor(hasBoard),
      ...Object.fromEntries(unused.map((field) => [field, null])),
    });
    const stray = forms[0] === 'fact' ? undefined : BESIDE_FACT.find((field) => field in condition);
    if (forms.length !== 1)
      this.game.report.error(at(), 'A condition has exactly one of "fact", "all", "any" and "not".');
    else if (stray) this.game.report.error(at([stray]), `${quote(stray)} goes beside a "fact". Move it there.`);
    else if ('fact' in condition) this.limit(condition, at, hasBoard);
    else if ('not' in condition) this.condition(condition.not, below(at, 'not'), hasBoard);
    else {
      ('all' in condition ? condition.all : condition.any).forEach((part, index) => {
        this.condition(part, below(at, forms[0], index), hasBoard);
      });
    }
  }

  /** Effects that are paid as a board ends, whose amounts can come from its facts. */
  rewards(effects: readonly Effect[] | undefined, at: At): void {
    this.effects(effects, at, 'ended');
  }

  /** The journey's verbs may be used anywhere, and the kit's only where there is a deal or a board for them. */
  effects(effects: readonly Effect[] | undefined, at: At, when?: 'deal' | 'play' | 'ended', withOwn = true): void {
    const theirs = when && when !== 'ended' ? this.venue[when] : undefined;
    const anyOf = (kind: string): string[] => [...(this.ids[kind] ?? []), ANY];
    const lists = Object.fromEntries(['boons', 'relics', 'looks', 'curses'].map((kind) => [kind, anyOf(kind)]));
    const context: EffectContext<never> = {
      vocabulary: {
        verbs: { ...theirs?.vocabulary.verbs, ...(withOwn && VOCABULARY.verbs) },
        places: theirs?.vocabulary.places ?? {},
      },
      lists: { ...theirs?.lists, ...lists, currencies: this.ids.currencies },
      hasAim: false,
    };
    effects?.forEach((written, index) => {
      const effect = withOwn ? this.fixed(written, below(at, index), when === 'play' || when === 'ended') : written;
      const belongs = !own(context.vocabulary.verbs, effect.verb) && this.whereVerbBelongs(effect.verb);
      const thing = { id: '', value: { effects: [effect] }, at: (path: Path = []) => at([index, ...path.slice(2)]) };
      if (belongs) this.game.report.error(at([index, 'verb']), `${quote(effect.verb)} cannot act here. ${belongs}`);
      else checkEffects(thing, context, this.game.report);
      const share = withOwn && isCurrency(effect) && { percent: undefined };
      this.game.report.offer(at([index]), { verb: Object.keys(context.vocabulary.verbs), ...share });
    });
  }

  hooks(hooks: readonly Hook[] | undefined, at: At): void {
    hooks?.forEach((hook, index) => {
      const here = below(at, index);
      const isScaler = hook.on === 'prices' || hook.on === 'gains';
      const needed = isScaler ? 'percent' : 'effects';
      const unwanted = isScaler ? (['effects', 'perBoard', 'perJourney'] as const) : (['percent', 'currency'] as const);
      if (hook[needed] === undefined)
        this.game.report.error(here(), `A hook on ${quote(hook.on)} needs ${quote(needed)}.`);
      const unused = [...unwanted, ...(hook.on === 'afterMove' ? [] : (['every'] as const))];
      for (const field of unused) {
        if (hook[field] !== undefined)
          this.game.report.error(here([field]), `A hook on ${quote(hook.on)} takes no ${quote(field)}. Remove it.`);
      }
      this.game.report.offer(here(), Object.fromEntries(unused.map((field) => [field, null])));
      const isOnBoard = ['boardStarts', 'afterMove', 'stuck'].includes(hook.on);
      this.condition(hook.if, below(here, 'if'), hook.on !== 'deal' && hook.on !== 'prices');
      this.effects(hook.effects, below(here, 'effects'), hook.on === 'deal' ? 'deal' : isOnBoard ? 'play' : 'ended');
    });
  }

  /** Checks where an effect's amount comes from, and gives the effect as if it had a fixed one. */
  private fixed(effect: Effect & { from?: Source }, at: At, hasBoard: boolean): Effect {
    const { from, ...plain } = effect;
    if (!sourceOf(effect)) return effect;
    if (!from) return { ...plain, percent: undefined };
    this.limit({ fact: from.fact, of: from.of }, below(at, 'from'), hasBoard);
    return { ...plain, amount: amountOf(effect) };
  }

  /** What a fact can be `of`, with what messages call one. Nothing, if it takes no `of`. */
  private subjectsOf(fact: string): { ids: string[]; all: string; one: string } | undefined {
    if (OF_OPTION.includes(fact)) {
      const ids = Object.entries(this.venue.options).flatMap(([id, values]) => values.map((value) => `${id}.${value}`));
      return { ids, all: 'options and its value, such as "difficulty.hard"', one: 'option and value' };
    }
    const kinds = own(OF_THING, fact);
    if (kinds)
      return {
        ids: kinds.flatMap((kind) => this.ids[kind]),
        all: kinds[0],
        one: `file in content/${kinds[0]}/ called`,
      };
    const ids = Object.keys(this.extraFact(fact)?.of ?? {});
    return (
      this.extraFact(fact)?.of && {
        ids,
        all: `things that it counts: ${ids.map(quote).join(', ')}`,
        one: 'thing here called',
      }
    );
  }

  private factsFor(hasBoard: boolean): string[] {
    return this.facts.filter((fact) => hasBoard || !fact.startsWith('board.'));
  }

  private extraFact(fact: string) {
    return own(this.venue.extraFacts ?? {}, splitKey(fact)[1]);
  }

  private watch({ fact, of }: Limit): void {
    const extra = this.extraFact(fact);
    if (extra) this.watched.set(keyOf({ fact: `board.${splitKey(fact)[1]}`, of }), own(extra.of ?? {}, of ?? '') ?? '');
    else if (fact === 'winsWith' || fact === 'winsUnder') this.watched.set(keyOf({ fact, of }), '');
  }

  private whereVerbBelongs(verb: string): string | undefined {
    if (own(this.venue.play.vocabulary.verbs, verb))
      return 'Use it in a hook on "boardStarts", "afterMove" or "stuck".';
    if (own(this.venue.deal.vocabulary.verbs, verb)) return 'Use it in a hook on "deal".';
    return own(VOCABULARY.verbs, verb) && 'Use it in a gift, a reward or a hook.';
  }

  private limit({ fact, of, atLeast, atMost }: Limit, at: At, hasBoard: boolean): void {
    const { report } = this.game;
    const subjects = this.subjectsOf(fact);
    this.watch({ fact, of });
    report.offer(at(), { fact: this.factsFor(hasBoard), of: subjects?.ids ?? null });
    if (!this.facts.includes(fact)) {
      const scoped = `${hasBoard ? 'board' : 'total'}.${fact}`;
      const cure = this.facts.includes(scoped) ? ` Did you mean ${quote(scoped)}?` : suggest(fact, this.facts);
      report.error(at(['fact']), `There is no fact ${quote(fact)}.${cure}`);
    } else if (fact.startsWith('board.') && !hasBoard) {
      report.error(
        at(['fact']),
        `No board is in play when this is asked. Use ${quote(fact.replace('board', 'last'))}, for the last win.`,
      );
    } else if (subjects && of === undefined) {
      report.error(at(['fact']), `${quote(fact)} needs "of", naming one of the ${subjects.all}.`);
    } else if (subjects) {
      this.among(of, subjects.ids, subjects.one, below(at, 'of'));
    } else if (of !== undefined) report.error(at(['of']), `${quote(fact)} takes no "of". Remove it.`);
    if ((atLeast ?? 0) > (atMost ?? Infinity))
      report.error(at(['atMost']), 'This can never hold. Make "atMost" at least "atLeast".');
  }
}

// The condition language: a fact within limits, or all, any or not of others. Whoever asks supplies the facts.
// Every condition also knows how far along it is, and how to be put in words.
import { type Phrase, phrase, type Wording } from '../phrase.ts';

export interface Limit {
  /** A counter such as `wins`, or a scope and a fact of the kit's, such as `board.boonsUsed`. */
  readonly fact: string;
  /** The id of the thing that it counts, for a fact such as `purse`. */
  readonly of?: string;
  /** Default: 1, if there is no `atMost`. */
  readonly atLeast?: number;
  readonly atMost?: number;
}

export type Condition =
  Limit | { readonly all: readonly Condition[] } | { readonly any: readonly Condition[] } | { readonly not: Condition };

/** Reads a fact by its key: its name, then a dot and `of` if it has one. */
export type Facts = (key: string) => number;

export const keyOf = ({ fact, of }: Limit): string => (of === undefined ? fact : `${fact}.${of}`);

/** One side of a limit. */
interface Leaf {
  readonly limit: Limit;
  readonly is: 'atLeast' | 'atMost';
  readonly count: number;
}

/** A condition with no `not`. */
type Plain = Leaf | { readonly is: 'all' | 'any'; readonly parts: readonly Plain[] };

export function plainOf(condition: Condition, isNegated = false): Plain {
  if ('not' in condition) return plainOf(condition.not, !isNegated);
  const join = (isAll: boolean, parts: Plain[]): Plain =>
    parts.length === 1 ? parts[0] : { is: isAll === isNegated ? 'any' : 'all', parts };
  if (!('fact' in condition)) {
    const parts = 'all' in condition ? condition.all : condition.any;
    return join(
      'all' in condition,
      parts.map((part) => plainOf(part, isNegated)),
    );
  }
  const { atMost, atLeast = atMost === undefined ? 1 : undefined } = condition;
  const limit = condition;
  const parts: Plain[] = [];
  if (atLeast !== undefined) {
    parts.push(isNegated ? { limit, is: 'atMost', count: atLeast - 1 } : { limit, is: 'atLeast', count: atLeast });
  }
  if (atMost !== undefined) {
    parts.push(isNegated ? { limit, is: 'atLeast', count: atMost + 1 } : { limit, is: 'atMost', count: atMost });
  }
  return join(true, parts);
}

/** No condition always holds. */
export function holds(condition: Condition | undefined, facts: Facts): boolean {
  if (!condition) return true;
  if ('not' in condition) return !holds(condition.not, facts);
  if ('all' in condition) return condition.all.every((part) => holds(part, facts));
  if ('any' in condition) return condition.any.some((part) => holds(part, facts));
  const { atMost, atLeast = atMost === undefined ? 1 : -Infinity } = condition;
  const value = facts(keyOf(condition));
  return value >= atLeast && value <= (atMost ?? Infinity);
}

/** "7 of 9". The condition holds exactly when `have` has reached `need`. */
export interface Progress {
  readonly have: number;
  readonly need: number;
}

const isMet = ({ have, need }: Progress): boolean => have >= need;

function progressOfPlain(plain: Plain, facts: Facts): Progress {
  if ('limit' in plain) {
    const value = facts(keyOf(plain.limit));
    if (plain.is === 'atLeast' && plain.count > 0) return { have: Math.min(value, plain.count), need: plain.count };
    return { have: Number(plain.is === 'atLeast' ? value >= plain.count : value <= plain.count), need: 1 };
  }
  const parts = plain.parts.map((part) => progressOfPlain(part, facts));
  if (plain.is === 'all') return { have: parts.filter(isMet).length, need: parts.length };
  return parts.reduce((best, part) => (part.have * best.need > best.have * part.need ? part : best), {
    have: 0,
    need: 1,
  });
}

/** Of `all`, how many parts hold; of `any`, the part that is furthest along. */
export const progressOf = (condition: Condition, facts: Facts): Progress => progressOfPlain(plainOf(condition), facts);

/** The key of a leaf's line, such as `facts.wins.atLeast`, and its scope if it has one. */
export function lineOf({ limit, is, count }: Leaf): { key: string; scope?: string } {
  const [name, scope] = limit.fact.split('.').reverse();
  return { key: `facts.${name}.${is === 'atMost' && count <= 0 ? 'none' : is}`, scope };
}

export const leavesOf = (plain: Plain): Leaf[] =>
  'limit' in plain ? [plain] : plain.parts.reduce<Leaf[]>((all, part) => all.concat(leavesOf(part)), []);

/** The scope that every leaf has, if they all have the same. */
function scopeOf(plain: Plain): string | undefined {
  if ('limit' in plain) return lineOf(plain).scope;
  const scopes = plain.parts.map(scopeOf);
  return scopes.every((scope) => scope === scopes[0]) ? scopes[0] : undefined;
}

/** A scope is said once, around all that shares it. `isScoped` is whether it has been. */
function wordsOfPlain(plain: Plain, nameOf: (limit: Limit) => Wording, isScoped = false): Wording {
  const scope = isScoped ? undefined : scopeOf(plain);
  if (scope) return phrase(`conditions.${scope}`, { goal: wordsOfPlain(plain, nameOf, true) });
  if ('limit' in plain) {
    const { count, limit } = plain;
    return phrase(lineOf(plain).key, limit.of ? { count, of: nameOf(limit) } : { count });
  }
  const parts = plain.parts.map((part) => wordsOfPlain(part, nameOf, isScoped));
  return parts.reduce((first, second, index) =>
    phrase(`conditions.${index === parts.length - 1 ? plain.is : 'list'}`, { first, second }),
  );
}

/** `nameOf` names the thing that a limit is `of`. The lines start in lower case, so that they can be joined. */
export const wordsOf = (condition: Condition, nameOf: (limit: Limit) => Wording): Phrase =>
  wordsOfPlain(plainOf(condition), nameOf);

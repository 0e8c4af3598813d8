// Reads RULES into two lists of groups, one for before movement and one for after, and marks the groups in loops.
import { quote } from '../../../../content/names.ts';
import type { SoundEvent, Sounds } from '../../rules/runtime/catalogue.ts';
import { AS_WRITTEN, type Report, WITHOUT_WORD } from '../diagnostic.ts';
import type { Group, Rule } from '../ir.ts';
import { count, LIMITS } from '../limits.ts';
import { EFFECTS } from '../meaning/keywords.ts';
import type { Names } from '../meaning/names.ts';
import type { Orders } from '../meaning/orders.ts';
import { TWIDDLES } from '../syntax/dialects.ts';
import type { RuleLine, Word } from '../syntax/tree.ts';
import { checkEllipses, checkSides, checkTerms } from './checks.ts';
import { lower, weedAsPlus, withoutRepeats } from './lower.ts';
import { type Budget, type Draft, expand } from './variants.ts';
import { readRule, type WrittenRule } from './written.ts';

const MAX_RIGID_GROUPS = 30;
/** A rule with more variants than this draws a warning. */
const HUGE_RULE = 5000;
const EXPANSION =
  'Each "moving", and each property that spans layers or changes cell, multiplies a rule: use fewer in one rule.';

interface Loop {
  start: Word;
  end: Word;
}

interface RuleLists {
  early: Group[];
  late: Group[];
  messages: string[];
}

/** What reading rules needs of the rest of the game. */
interface Context {
  names: Names;
  sounds: Sounds;
  /** Absent in plain PuzzleScript. */
  orders: Orders | undefined;
  report: Report;
}

export function readRules(lines: RuleLine[], context: Context): RuleLists {
  const { names, orders, report } = context;
  const isMarker = ({ words }: RuleLine) => words[0].text === 'startloop' || words[0].text === 'endloop';
  const loops = readLoops(
    lines.filter(isMarker).map(({ words }) => words[0]),
    report,
  );
  const lists: RuleLists = { early: [], late: [], messages: [] };
  const groups = readGroups(
    lines.filter((line) => !isMarker(line)),
    names,
    orders !== undefined,
    report,
  );
  const drafts = expandAll(groups.flat(), context);
  if (!drafts) return lists;
  for (const written of groups) {
    const parts: { early?: Group; late?: Group } = {};
    for (const source of written) {
      const rule = makeRule(source, drafts.get(source) ?? [], lists.messages, context);
      if (!rule) continue;
      const phase = source.isLate ? 'late' : 'early';
      if (!parts[phase]) {
        const loop = loops.find(({ start, end }) => start.line < rule.line && rule.line < end.line)?.start.line;
        parts[phase] = { isRandom: source.isRandom, rules: [], loop };
        lists[phase].push(parts[phase]);
      }
      parts[phase].rules.push(rule);
    }
  }
  // Plus lets a marker stand anywhere.
  if (!orders) checkMarkers(loops, [...lists.early, ...lists.late], report);
  checkRigidCount(lists.early, report);
  if (!orders) return lists;
  return { ...lists, early: loopAsPlus(lists.early, loops), late: loopAsPlus(lists.late, loops) };
}

/** Gives nothing if the rules expand past the limit. */
function expandAll(rules: WrittenRule[], context: Context): Map<WrittenRule, Draft[]> | undefined {
  const { names, sounds, orders, report } = context;
  const isPlus = orders !== undefined;
  const budget: Budget = { variants: LIMITS.variants, terms: LIMITS.terms };
  const all: Draft[][] = [];
  for (const rule of rules) {
    checkEffects(rule, sounds, report);
    if (!rule.isVoid) checkTerms(rule, names, isPlus, report);
    const isSound = !rule.isVoid && checkEllipses(rule, report) && rule.left.every((row) => row.length > 0);
    const drafts = isSound ? withoutRepeats(expand(rule, names, isPlus, budget, report), rule) : [];
    if (budget.variants < 0 || budget.terms < 0) {
      const limit = `With this rule the game expands to more than Baize allows, which is ${count(LIMITS.variants)} rules of ordinary length.`;
      report.fatal(rule, `${limit} ${EXPANSION}`);
      return undefined;
    }
    if (drafts.length > HUGE_RULE) {
      const size = `The rule ${quote(rule.source)} stands for ${count(drafts.length)} rules, which makes the game large and slow.`;
      report.warn(rule, `${size} ${EXPANSION}`);
    }
    all.push(drafts);
  }
  return new Map((isPlus ? weedAsPlus(all) : all).map((drafts, index) => [rules[index], drafts]));
}

/**
 * In Plus, a loop with no group in this list still makes its jump, to the next group. That jump is an empty loop here.
 * It takes the place of the jump back of a loop that ends just before it.
 */
function loopAsPlus(groups: Group[], loops: Loop[]): Group[] {
  const empty = loops.filter(({ start }) => !groups.some(({ loop }) => loop === start.line));
  const jumps = groups.map((group, index) => {
    const above = groups[index - 1]?.rules[0].line ?? Number.POSITIVE_INFINITY;
    return empty.find(({ start }) => above < start.line && start.line < group.rules[0].line);
  });
  const broken = new Set(jumps.map((jump, index) => jump && groups[index - 1].loop));
  return groups.flatMap((group, index) => {
    const kept = broken.has(group.loop) ? { ...group, loop: undefined } : group;
    return jumps[index] ? [{ isRandom: false, rules: [], loop: jumps[index].start.line }, kept] : [kept];
  });
}

function readGroups(lines: RuleLine[], names: Names, isPlus: boolean, report: Report): WrittenRule[][] {
  const groups: WrittenRule[][] = [];
  for (const line of lines) {
    if (lengthOf(line, names) > LIMITS.wordsInRule) {
      report.fatal(line.words[0], `A rule may have ${count(LIMITS.wordsInRule)} words. Split this one.`);
      continue;
    }
    const rule = readRule(line, names, isPlus, report);
    if (!rule || !checkSides(rule, report)) continue;
    const group = rule.joins ? groups.at(-1) : undefined;
    if (rule.joins && !group)
      report.error(rule, 'There is no rule above for this "+" to join. Remove it.', WITHOUT_WORD);
    if (group && group[group.length - 1].isLate !== rule.isLate) {
      report.warn(rule, 'Late rules and others run apart, even when "+" joins them. Give each kind its own group.');
    }
    if (group) group.push(rule);
    else groups.push([rule]);
  }
  return groups;
}

/** An aggregate counts as all its objects. */
function lengthOf({ words }: RuleLine, names: Names): number {
  return words.reduce((sum, { text }) => {
    const name = names.last(text);
    return sum + (name?.kind === 'aggregate' ? Math.max(1, name.members.length) : 1);
  }, 0);
}

function makeRule(written: WrittenRule, drafts: Draft[], messages: string[], context: Context): Rule | undefined {
  const variants = lower(written, drafts, context.report);
  if (!variants) return undefined;
  const { line, source, isRigid, isGlobal, rest } = written;
  const last = written.commands[written.commands.length - 1];
  const isOrder = (text: string) => text === 'goto' || TWIDDLES.includes(text);
  const commands = [...new Set(written.commands.map(({ text }) => text))].filter((text) => !isOrder(text));
  const message = commands.includes('message') ? messages.push(rest?.spelling || ' ') - 1 : undefined;
  const order = rest && isOrder(last.text) ? context.orders?.add(last, rest) : undefined;
  return { line, source, isRigid, isGlobal, commands, message, order, variants };
}

function checkEffects({ commands }: WrittenRule, { events }: Sounds, report: Report): void {
  for (const word of commands) {
    if (!EFFECTS.includes(word.text) || events[word.text as SoundEvent]) continue;
    report.warn(word, `${quote(word.text)} has no sound. Give it a seed under SOUNDS.`);
  }
}

function readLoops(markers: Word[], report: Report): Loop[] {
  const loops: Loop[] = [];
  let start: Word | undefined;
  for (const marker of markers) {
    if (marker.text === 'startloop') {
      if (start)
        report.error(marker, 'Loops cannot be nested. Close the one above with "endloop" first.', WITHOUT_WORD);
      start ??= marker;
    } else {
      if (start) loops.push({ start, end: marker });
      else report.error(marker, 'This "endloop" has no "startloop". Add one above it, or remove it.', WITHOUT_WORD);
      start = undefined;
    }
  }
  if (start)
    report.error(start, 'This "startloop" has no "endloop". Add one after the last rule of the loop.', WITHOUT_WORD);
  return loops;
}

function checkMarkers(loops: Loop[], groups: Group[], report: Report): void {
  const joined = groups.filter(({ rules }) => rules.length > 1);
  for (const marker of loops.flatMap(({ start, end }) => [start, end])) {
    if (!joined.some(({ rules }) => rules[0].line < marker.line && marker.line < rules[rules.length - 1].line))
      continue;
    report.error(
      marker,
      `"${marker.text}" is in the middle of rules joined by "+". Move it above or below them.`,
      AS_WRITTEN,
    );
  }
}

function checkRigidCount(groups: Group[], report: Report): void {
  const excess = groups.filter(({ rules }) => rules.some(({ isRigid }) => isRigid))[MAX_RIGID_GROUPS];
  if (!excess) return;
  report.error(
    { line: excess.rules[0].line, column: 1 },
    `A game may have ${MAX_RIGID_GROUPS} groups with rigid rules. Join some of them with "+".`,
    AS_WRITTEN,
  );
}

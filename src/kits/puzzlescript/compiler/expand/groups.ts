// Reads RULES into two lists of groups, one for before movement and one for after, and marks the groups in loops.
import { quote } from '../../../../content/names.ts';
import type { SoundEvent, Sounds } from '../../rules/runtime/catalogue.ts';
import type { Place, Report } from '../diagnostic.ts';
import type { Group, Rule } from '../ir.ts';
import { count, LIMITS } from '../limits.ts';
import { EFFECTS } from '../meaning/keywords.ts';
import type { Names } from '../meaning/names.ts';
import type { RuleLine, Word } from '../syntax/tree.ts';
import { checkEllipses, checkSides, checkTerms } from './checks.ts';
import { lower } from './lower.ts';
import { type Budget, expand } from './variants.ts';
import { readRule, type WrittenRule } from './written.ts';

const MAX_RIGID_GROUPS = 30;

interface Loop {
  start: Word;
  end: Word;
}

interface RuleLists {
  early: Group[];
  late: Group[];
  messages: string[];
}

export function readRules(lines: RuleLine[], names: Names, sounds: Sounds, report: Report): RuleLists {
  const isMarker = ({ words }: RuleLine) => words[0].text === 'startloop' || words[0].text === 'endloop';
  const loops = readLoops(
    lines.filter(isMarker).map(({ words }) => words[0]),
    report,
  );
  const lists: RuleLists = { early: [], late: [], messages: [] };
  const budget: Budget = { variants: LIMITS.variants, terms: LIMITS.terms };
  for (const written of readGroups(
    lines.filter((line) => !isMarker(line)),
    names,
    report,
  )) {
    const parts: { early?: Group; late?: Group } = {};
    for (const source of written) {
      checkEffects(source, sounds, report);
      const rule = makeRule(source, names, budget, lists.messages, report);
      if (budget.variants < 0 || budget.terms < 0) {
        reportExplosion(source, report);
        return lists;
      }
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
  checkMarkers(loops, [...lists.early, ...lists.late], report);
  checkRigidCount(lists.early, report);
  return lists;
}

function readGroups(lines: RuleLine[], names: Names, report: Report): WrittenRule[][] {
  const groups: WrittenRule[][] = [];
  for (const line of lines) {
    if (lengthOf(line, names) > LIMITS.wordsInRule) {
      report.fatal(line.words[0], `A rule may have ${count(LIMITS.wordsInRule)} words. Split this one.`);
      continue;
    }
    const rule = readRule(line, names, report);
    if (!rule || !checkSides(rule, report)) continue;
    const group = rule.joins ? groups.at(-1) : undefined;
    if (rule.joins && !group) report.error(rule, 'There is no rule above for this "+" to join. Remove it.');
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

function makeRule(
  written: WrittenRule,
  names: Names,
  budget: Budget,
  messages: string[],
  report: Report,
): Rule | undefined {
  if (written.isVoid) return undefined;
  checkTerms(written, names, report);
  if (!checkEllipses(written, report) || written.left.some((row) => row.length === 0)) return undefined;
  const variants = lower(written, expand(written, names, budget, report), report);
  if (!variants) return undefined;
  const { line, source, isRigid } = written;
  const message = written.message === undefined ? undefined : messages.push(written.message) - 1;
  return { line, source, isRigid, commands: [...new Set(written.commands.map(({ text }) => text))], message, variants };
}

function checkEffects({ commands }: WrittenRule, { events }: Sounds, report: Report): void {
  for (const word of commands) {
    if (!EFFECTS.includes(word.text) || events[word.text as SoundEvent]) continue;
    report.warn(word, `${quote(word.text)} has no sound. Give it a seed under SOUNDS.`);
  }
}

function reportExplosion(place: Place, report: Report): void {
  report.fatal(
    place,
    `With this rule the game expands to more than Baize allows, which is ${count(LIMITS.variants)} rules of ordinary length. Each "moving", and each property that spans layers or changes cell, multiplies a rule: use fewer in one rule.`,
  );
}

function readLoops(markers: Word[], report: Report): Loop[] {
  const loops: Loop[] = [];
  let start: Word | undefined;
  for (const marker of markers) {
    if (marker.text === 'startloop') {
      if (start) report.error(marker, 'Loops cannot be nested. Close the one above with "endloop" first.');
      start ??= marker;
    } else {
      if (start) loops.push({ start, end: marker });
      else report.error(marker, 'This "endloop" has no "startloop". Add one above it, or remove it.');
      start = undefined;
    }
  }
  if (start) report.error(start, 'This "startloop" has no "endloop". Add one after the last rule of the loop.');
  return loops;
}

function checkMarkers(loops: Loop[], groups: Group[], report: Report): void {
  const joined = groups.filter(({ rules }) => rules.length > 1);
  for (const marker of loops.flatMap(({ start, end }) => [start, end])) {
    if (!joined.some(({ rules }) => rules[0].line < marker.line && marker.line < rules[rules.length - 1].line))
      continue;
    report.error(marker, `"${marker.text}" is in the middle of rules joined by "+". Move it above or below them.`);
  }
}

function checkRigidCount(groups: Group[], report: Report): void {
  const excess = groups.filter(({ rules }) => rules.some(({ isRigid }) => isRigid))[MAX_RIGID_GROUPS];
  if (!excess) return;
  report.error(
    { line: excess.rules[0].line, column: 1 },
    `A game may have ${MAX_RIGID_GROUPS} groups with rigid rules. Join some of them with "+".`,
  );
}

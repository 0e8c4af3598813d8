// The functions for one group's rules, and the group's entry in the list of its phase.
import type { Group, Rule } from '../ir.ts';
import { gather } from '../lists.ts';
import type { Facts } from '../optimise/facts.ts';
import type { Plane } from '../optimise/routine.ts';
import { watchesOfGroup } from '../optimise/watches.ts';
import { hasDraws, type WrittenVariant, writeVariants } from './drafting.ts';
import { hoistInto, procedure, ruleCode, ruleName, variantsName } from './rule.ts';
import type { Symbols } from './symbols.ts';
import { indent, list, sourceComment } from './text.ts';

/** A rule with more variants than this is not written out again where the source repeats it. */
const LARGE_RULE = 32;

interface PlannedRule {
  name: string;
  routines: WrittenVariant[];
  code: string[];
}

/** Whether running a rule once more than Plus does could be told, though it changed nothing: it draws, or gives an order. */
const hasLastingEffects = (rule: Rule): boolean => rule.order !== undefined || hasDraws(rule);

export class GroupWriter {
  private readonly large = new Map<string, PlannedRule>();

  constructor(
    private readonly facts: Facts,
    private readonly symbols: Symbols,
  ) {}

  write(group: Group): { functions: string[][]; entry: string[] } {
    const isStepwise = this.facts.isPlus && !group.isRandom && group.rules.some(hasLastingEffects);
    const planned = group.rules.map((rule) => this.plan(rule, group.isRandom, isStepwise));
    const functions = planned.map(({ code }) => code);
    const names = planned.filter(({ routines }) => routines.length > 0).map(({ name }) => name);
    const isRigid = group.rules.some((rule) => rule.isRigid);
    // An idle group still takes up a rigid number, and a loop of idle groups still counts a jump.
    if (names.length === 0 && !isRigid && group.loop === undefined) return { functions, entry: [] };

    const run = names.length > 1 ? `group${group.rules[0].line}` : (names[0] ?? '() => {}');
    const calls = names.map((name) => `${name}(board);`);
    if (names.length > 1) functions.push(procedure(run, [], calls));
    const fields = [`run: ${run},`];
    if (isStepwise && names.length > 0) {
      const lists = planned.filter(({ routines }) => routines.length > 0);
      const items = lists.map(({ name, routines }) => (routines.length > 1 ? `...${variantsName(name)}` : name));
      fields.push(...list('variants: [', items, '],'));
    }
    if (group.isRandom) fields.push('random: true,');
    if (isRigid) fields.push('rigid: true,');
    fields.push(...this.watchFields(gather(planned, ({ routines }) => routines)));
    const single = `{ ${fields.join(' ').slice(0, -1)} },`;
    return { functions, entry: single.length <= 112 ? [single] : ['{', ...indent(fields), '},'] };
  }

  private plan(rule: Rule, isRandom: boolean, isStepwise: boolean): PlannedRule {
    const name = ruleName(rule);
    const key = `${isRandom} ${rule.source.replace(/^\+\s*/, '')}`;
    const twin = isStepwise ? undefined : this.large.get(key);
    if (twin) {
      const code = [sourceComment(rule.line, rule.source), ...procedure(name, [], [`${twin.name}(board);`])];
      return { name, routines: twin.routines, code };
    }
    const changes = new Map<string, string[]>();
    const routines = writeVariants(rule, isRandom, this.facts, this.symbols, hoistInto(changes, name));
    const planned = { name, routines, code: ruleCode(rule, routines, changes, isStepwise, this.symbols) };
    if (routines.length > LARGE_RULE) this.large.set(key, planned);
    return planned;
  }

  private watchFields(routines: WrittenVariant[]): string[] {
    const { needs, gains, losses } = watchesOfGroup(routines, this.facts);
    const field = (name: string, planes: Plane[]) => {
      const names = new Set(planes.map((plane) => this.symbols.ofPlane(plane)));
      return names.size > 0 ? list(`${name}: [`, [...names], '],') : [];
    };
    const lines = [...field('needs', needs), ...field('gains', gains), ...field('losses', losses)];
    // With no list at all, it would never sleep.
    return lines.length > 0 ? lines : ['gains: [],'];
  }
}

// Finds in a built script what WebView 51 cannot run. Without types it can only go by names, so a newer member that
// shares its name with an old one (`values`, say) is missed here, and left to the run in Chromium 56.
import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { APIS, NEWER_EVENTS, NEWER_GLOBALS, NEWER_MEMBERS, OLDEST } from './compatibility.ts';

const NEWER_STATICS = new Set(
  APIS.filter(({ owner, since }) => owner && since > OLDEST).map(({ owner, name }) => `${owner}.${name}`),
);
const GLOBAL_OBJECTS = ['window', 'self'];
const EVENTS = new Set(NEWER_EVENTS.filter((name) => /pointer|^beforeinput$|^auxclick$|^scrollend$/.test(name)));

/** Whether an expression is only being looked at, to see if it is there. */
function isTested(node, parent): boolean {
  if (parent.type === 'UnaryExpression') return ['typeof', '!'].includes(parent.operator);
  if (parent.type === 'LogicalExpression') return parent.left === node;
  if (parent.type === 'BinaryExpression') return ['==', '!=', '===', '!=='].includes(parent.operator);
  // `a.b?.()` is lowered to `(x = a.b) == null ? void 0 : x.call(a)`.
  return parent.test === node;
}

function gather(tree) {
  const used = new Set<string>();
  /** Names that the script defines for itself, or tests for before it uses them. */
  const excused = new Set<string>();
  fullAncestor(tree, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    for (const member of node.properties ?? (node.type === 'ClassBody' ? node.body : []))
      excused.add(`.${member.key?.name}`);
    if (node.type === 'BinaryExpression' && node.operator === 'in')
      excused.add(`.${node.left.value}`).add(node.left.value);
    if (node.type === 'Literal' && EVENTS.has(node.value)) used.add(`the event ${node.value}`);
    if (node.type === 'NewExpression' && node.callee.name === 'RegExp') {
      const [pattern, flags] = node.arguments.map(({ value }) => String(value ?? ''));
      if (/\(\?<|\\p\{/i.test(pattern) || /[sdv]/.test(flags ?? '')) used.add(`the pattern ${pattern}`);
    }
    const names: string[] = [];
    if (node.type === 'Identifier' && NEWER_GLOBALS.has(node.name)) names.push(node.name);
    if (node.type === 'MemberExpression' && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      if (parent.type === 'AssignmentExpression' && parent.left === node) excused.add(`.${name}`);
      if (GLOBAL_OBJECTS.includes(owner) && NEWER_GLOBALS.has(name)) names.push(name);
      else if (NEWER_STATICS.has(`${owner}.${name}`)) names.push(`${owner}.${name}`);
      else if (NEWER_MEMBERS.has(name) && (parent.callee === node || isTested(node, parent))) names.push(`.${name}`);
    }
    for (const name of names) (isTested(node, parent) ? excused : used).add(name);
  });
  return [...used].filter((name) => !excused.has(name));
}

export function lackedInScript(script: string): string[] {
  try {
    // The minifier's own names are shorter than any global worth finding.
    return gather(parse(script, { ecmaVersion: 2015 })).filter((name) => name.length > 3 || name.startsWith('.'));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`the syntax near ${script.slice(Math.max(0, error.pos - 20), error.pos + 20)}`];
  }
}

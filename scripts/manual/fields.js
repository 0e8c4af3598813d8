// The fields of a zod schema, as the rows of a table.
import { z } from 'zod';
import { marks } from '../../src/content/fields.ts';
import { code, plain, table } from './markdown.js';

const HEAD = ['Field', 'Holds', 'Meaning'];
/** A greater limit is only there to catch slips. */
const LARGEST_SHOWN = 9999;
const LONGEST_DEFAULT = 40;

function jsonOf(schema) {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (marks.get(zodSchema)) jsonSchema.mark = marks.get(zodSchema);
    },
  });
}

function resolved(node, root) {
  const { $ref, allOf, ...rest } = node;
  const address = $ref ?? allOf?.[0].$ref;
  if (!address) return node;
  return { ...resolved(address === '#' ? root : root.$defs[address.split('/').pop()], root), ...rest };
}

const formsOf = (node) => node.anyOf ?? node.oneOf;
const entriesOf = (node) => (typeof node.additionalProperties === 'object' ? node.additionalProperties : undefined);
const isAnything = (node) =>
  !formsOf(node) ? !node.type || Array.isArray(node.type) : formsOf(node).some(({ type }) => type === 'null');
const literal = (value) => code(JSON.stringify(value));

function textOf({ mark, pattern }) {
  if (mark?.is === 'reference') return `an id in ${code(`${mark.kind}/`)}`;
  if (mark) return mark.is === 'words' ? 'words' : 'a picture';
  return pattern?.startsWith('^#') ? 'a colour' : 'text';
}

function numberOf({ minimum, maximum }) {
  if (!(minimum >= -LARGEST_SHOWN)) return 'a number';
  return maximum <= LARGEST_SHOWN ? `${minimum} to ${maximum}` : `${minimum} or more`;
}

function listOf({ minItems, maxItems, prefixItems }) {
  if (prefixItems || (minItems && minItems === maxItems)) return `a list of ${prefixItems?.length ?? minItems}`;
  if (!(maxItems < LARGEST_SHOWN)) return 'a list';
  return minItems > 1 ? `a list of ${minItems} to ${maxItems}` : `a list of up to ${maxItems}`;
}

/** Writes the tables of one page. A schema with a title is a shape: it is linked to, and given one table at the end. */
export class Tables {
  shapes = new Map();
  /** The fields that have no description. */
  bare = [];

  of(name, schema) {
    const root = jsonOf(schema);
    const rows = this.rowsBelow(root, '', { name, root });
    return [root.description && plain(root.description), rows.length > 0 && table(HEAD, rows)].filter(Boolean);
  }

  ofShapes() {
    const blocks = [];
    // A shape may bring in another, which the loop then reaches too.
    for (const [name, { node, root }] of this.shapes) {
      blocks.push(`## ${name}`, table(HEAD, this.rowsBelow({ ...node, title: undefined }, '', { name, root })));
    }
    return blocks;
  }

  holds(given, source) {
    const node = resolved(given, source.root);
    if (node.title) {
      if (!this.shapes.has(node.title)) this.shapes.set(node.title, { node, root: source.root });
      return `[${node.title}](#${node.title.toLowerCase()})`;
    }
    if ('const' in node) return literal(node.const);
    if (node.enum)
      return node.enum
        .map(literal)
        .join(', ')
        .replace(/, (?!.*, )/, ' or ');
    if (isAnything(node)) return 'anything';
    if (formsOf(node)) return [...new Set(formsOf(node).map((form) => this.holds(form, source)))].join(', or ');
    if (node.type === 'string') return textOf(node);
    if (node.type === 'boolean') return 'true or false';
    if (node.type === 'array') {
      const each = this.holds(node.prefixItems?.[0] ?? node.items ?? {}, source);
      return each === 'fields' ? listOf(node) : `${listOf(node)}, each ${each}`;
    }
    if (node.type !== 'object') return numberOf(node);
    if (!entriesOf(node)) return 'fields';
    const key = this.holds(node.propertyNames ?? { type: 'string' }, source);
    return `${key === 'text' ? 'a name' : key} → ${this.holds(entriesOf(node), source)}`;
  }

  rowsBelow(given, path, source) {
    const node = resolved(given, source.root);
    if (node.title || isAnything(node)) return [];
    if (formsOf(node)) return formsOf(node).flatMap((form) => this.rowsBelow(form, path, source));
    if (node.items) return this.rowsBelow(node.items, `${path}[]`, source);
    if (entriesOf(node)) return this.rowsBelow(entriesOf(node), `${path}.*`, source);
    return Object.entries(node.properties ?? {}).flatMap(([key, field]) => {
      const name = path ? `${path}.${key}` : key;
      return [this.row(name, field, node.required?.includes(key), source), ...this.rowsBelow(field, name, source)];
    });
  }

  row(name, given, isNeeded, source) {
    const field = resolved(given, source.root);
    const { description = '' } = field;
    if (!description) this.bare.push(`${source.name}: ${name}`);
    const initial = JSON.stringify(field.default) ?? '';
    const showsDefault = !/^(|\{\}|\[\]|"")$/.test(initial) && initial.length <= LONGEST_DEFAULT;
    const meaning = [
      isNeeded && !('const' in field) && '**Needed.**',
      plain(description),
      showsDefault && !description.includes('Default') && `Default: ${code(initial)}.`,
    ];
    return [code(name), this.holds(field, source), meaning.filter(Boolean).join(' ')];
  }
}

// Reads the commands of Plus that take the rest of their line and act at once: `goto`, and those that change a setting.
import { quote } from '../../../../content/names.ts';
import type { Order, Twiddles } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import type { Word } from '../syntax/tree.ts';
import type { Prelude } from './prelude.ts';
import type { Sections } from './sections.ts';
import { DEFAULTS, FIELDS } from './values.ts';

export class Orders {
  readonly all: Order[] = [];

  constructor(
    private readonly prelude: Prelude,
    private readonly sections: Sections,
    private readonly report: Report,
  ) {}

  /** Gives the order's index, or nothing if it is faulty. */
  add(command: Word, value: Word): number | undefined {
    const key = command.text;
    let order: Order | undefined;
    if (key === 'goto') {
      const entry = this.sections.find(value);
      if (entry !== undefined) order = { goto: entry };
    } else if (!this.prelude.values.has('runtime_metadata_twiddling')) {
      const cure = 'Add "runtime_metadata_twiddling" above OBJECTS.';
      this.report.error(command, `Rules may not change ${quote(key)} in this game. ${cure}`, 'without this command');
    } else if (value.text === '') {
      const cure = 'Add one after it, or "default" or "wipe".';
      this.report.error(command, `${quote(key)} needs a value. ${cure}`, 'without this command');
    } else {
      order = { twiddle: this.readTwiddle(key, value) };
    }
    return order && this.all.push(order) - 1;
  }

  private readTwiddle(key: string, value: Word): Twiddles {
    const { metadata, values, colours } = this.prelude;
    const { field, read } = FIELDS[key];
    const fallbacks: Twiddles = DEFAULTS;
    if (value.text === 'wipe') return { [field]: fallbacks[field] ?? null };
    if (value.text === 'default') return values.has(key) ? { [field]: metadata[field] ?? null } : {};
    const given = read(value, this.report, colours);
    if (given === undefined) return {};
    return { [field]: field === 'realtimeMs' && given === 0 ? null : given };
  }
}

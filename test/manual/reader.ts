// Someone who follows a page of the manual to the letter.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { isRecord } from '../../src/core/data.ts';
import { put, ROOT, scratch } from '../support/folders.ts';
import { missingFrom, patched, type Step } from './blocks.ts';

const CHECKOUT = ['bin', 'examples', 'scripts', 'src', 'ports', 'package.json', 'package-lock.json'];
const CONFIGS = ['tsconfig.json', 'tsconfig.build.json', 'tsconfig.rules.json'];
const TYPES = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --allowImportingTsExtensions';

/** A reader's shell knows nothing of the npm that runs these tests. It has no network, and opens no browser. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV|.*DISPLAY)/.test(name)),
  ),
  BAIZE: ROOT,
  NO_COLOR: '1',
  npm_config_offline: 'true',
  npm_config_audit: 'false',
};

function checkout(): string {
  const folder = join(scratch(), 'my clone');
  for (const name of [...CHECKOUT, ...CONFIGS]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

const merged = (old, added) =>
  isRecord(old) && isRecord(added)
    ? { ...old, ...Object.fromEntries(Object.keys(added).map((key) => [key, merged(old[key], added[key])])) }
    : added;

function gameAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return existsSync(join(folder, 'game.jsonc')) ? folder : gameAround(folder);
}

export class Reader {
  printed = '';
  isInCheckout = false;
  written = new Set<string>();
  /** Where a shell leaves its last folder, so that `cd` carries over. */
  note = join(scratch(), 'folder');

  /** `prelude` starts every shell. */
  constructor(
    public folder: string,
    public prelude = '',
  ) {}

  start(script: string) {
    const whole = `${this.prelude}\n${script}\npwd > "${this.note}"`;
    const child = spawn('bash', ['-ec', whole], { cwd: this.folder, env: ENVIRONMENT, detached: true, stdio: 'pipe' });
    child.stdin.end();
    this.printed = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.printed += text));
    return { child, ended: new Promise((done) => child.on('close', done)) };
  }

  async shell(script: string, wanted = 0) {
    const code = await this.start(script).ended;
    if (code !== wanted) throw new Error(`This exited with ${code}:\n${script}\n${this.printed}`);
    if (code === 0) this.folder = readFileSync(this.note, 'utf8').trim();
  }

  async serve(script: string) {
    const { child, ended } = this.start(script);
    const address = () => /http:\/\/(127\.0\.0\.1|localhost)\S*[\w/]/.exec(this.printed)?.[0];
    try {
      while (!address() && child.exitCode === null) await new Promise((done) => setTimeout(done, 50));
      if (!address() || !(await fetch(address())).ok) throw new Error(`Nothing is served:\n${this.printed}`);
    } finally {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
      await ended;
    }
  }

  write({ does, file, text }: Step) {
    const path = resolve(this.folder, file);
    const old = () => readFileSync(path, 'utf8');
    const errors = [];
    const added =
      does === 'into' && parse(text.startsWith('{') ? text : `{${text}}`, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw new Error('This is not JSONC.');
    put(this.folder, { [file]: added ? merged(parse(old()), added) : does === 'diff' ? patched(old(), text) : text });
    this.written.add(path);
  }

  async take(step: Step) {
    const { does, text } = step;
    if (does === 'sh' || does === 'fails') await this.shell(text, does === 'fails' ? 1 : 0);
    else if (does === 'serves') await this.serve(text);
    else if (does === 'checkout') Object.assign(this, { folder: checkout(), isInCheckout: true });
    else if (does === 'run') {
      put(this.folder, { 'try.mjs': text });
      await this.shell(this.isInCheckout ? 'npx tsx try.mjs' : 'node try.mjs');
    } else if (does === 'output') {
      const missing = missingFrom(this.printed, text);
      if (missing) throw new Error(`"${missing}" is not in what was printed:\n${this.printed}`);
    } else if (step.file) this.write(step);
  }

  /** Whatever the page wrote into a game must leave it sound, and have the right types. */
  async checkWritten() {
    const paths = [...this.written];
    for (const game of new Set(paths.flatMap((path) => gameAround(path) ?? [])))
      await this.shell(`npx baize check "${game}"`);
    const typed = paths.filter((path) => path.endsWith('.ts')).map((path) => `"${path}"`);
    if (typed.length > 0) await this.shell(`"${ROOT}/node_modules/.bin/tsc" ${TYPES} ${typed.join(' ')}`);
  }

  async follow(page: string, steps: Step[]) {
    for (const step of steps) {
      await this.take(step).catch((error) => {
        throw new Error(`${page}:${step.line}: ${error.message}`);
      });
    }
    if (!this.isInCheckout) await this.checkWritten();
  }
}

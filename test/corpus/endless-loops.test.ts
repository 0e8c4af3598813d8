// A maker's code that never ends, and Ctrl-C, through the real command. Each loop runs for the whole time limit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { COMMAND, copyOf, put, ROOT, scratch } from '../support/folders.ts';

const BLUFF = 'test/samples/bluff';
const RULES = readFileSync(join(ROOT, BLUFF, 'src/rules.ts'), 'utf8');

function edited(was: string, now: string) {
  expect(RULES).toContain(was);
  return copyOf(BLUFF, { 'src/rules.ts': RULES.replace(was, now) });
}

const loopInStart = () => edited('    return state;', '    for (;;);');

function start(...words: string[]) {
  const child = spawn(
    process.execPath,
    words[0] === '-e' ? [...COMMAND.slice(0, 2), ...words] : [...COMMAND, ...words],
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      printed += text;
    });
  }
  return {
    child,
    prints: (pattern: RegExp) => vi.waitFor(() => expect(printed).toMatch(pattern), 40_000),
    ended: once(child, 'close').then(([status, signal]) => ({ status, signal, printed })),
  };
}

it.each([
  ['    return state;', 'for (;;);', /rules.ts:\d\d:\d+: error: The function "start" was stopped as the game opens/],
  ['  return next;', 'for (;;) next++;', /rules.ts:\d\d:\d+: error: The function "seatAfter", which "play" calls,/],
  ['export const rules', 'for (;;); export const rules', /error: This code stops as it loads: it is still running/],
])('check stops a loop at %j', async (was, now, message) => {
  expect(await start('check', edited(was, now)).ended).toMatchObject({
    status: 1,
    printed: expect.stringMatching(message),
  });
});

it('sim stops a loop that only a bot meets', async () => {
  const game = edited("if (move === 'throw') return 0;", "while (move === 'call');");
  const { status, printed } = await start('sim', game, '--workers', '1').ended;
  expect([status, printed]).toEqual([
    1,
    expect.stringMatching(/"rate" was stopped as the game plays "main" with the greedy/),
  ]);
});

it('leaves alone a long task whose calls all return', async () => {
  const game = edited(
    "if (move === 'throw') return 0;",
    'const now = performance.now(); globalThis.end ??= now + 8000; while (performance.now() < Math.min(end, now + 50)); return 0;',
  );
  const { status, printed } = await start('sim', game, '--workers', '1', '--json').ended;
  expect([status, JSON.parse(printed).timing.seconds > 6]).toEqual([0, true]);
});

it('the studio reports a loop, and builds again once it is mended', async () => {
  const game = loopInStart();
  const studio = start('dev', game, '--no-open', '--port', '0');
  await studio.prints(/"start" was stopped[\s\S]*The studio is at|The studio is at[\s\S]*"start" was stopped/);
  put(game, { 'src/rules.ts': RULES });
  await studio.prints(/No faults now/);
});

it.each([['check'], ['sim'], ['dev', '--no-open', '--port', '0']])(
  'Ctrl-C ends %s in a loop',
  async (name, ...rest) => {
    const game = loopInStart();
    const running = start(name, game, ...rest);
    await new Promise((resolve) => setTimeout(resolve, 4000));
    running.child.kill('SIGINT');
    const { status, signal, printed } = await running.ended;
    expect([signal === 'SIGINT' || status === 130, printed]).toEqual([
      true,
      expect.not.stringContaining('was stopped'),
    ]);
  },
);

it('Ctrl-C in the middle of writing leaves every file whole, and no draft', async () => {
  const folder = scratch();
  const program = `
    import { writeFiles } from ${JSON.stringify(join(ROOT, 'src/tools/build/write.ts'))};
    writeFiles((function* () {
      yield [${JSON.stringify(join(folder, 'a'))}, 'a'];
      process.kill(process.pid, 'SIGINT');
      yield [${JSON.stringify(join(folder, 'b'))}, 'b'];
    })());
    setTimeout(() => console.log('went on'), 2000);`;
  expect(await start('-e', program).ended).toMatchObject({ status: 130, printed: '' });
  expect(readdirSync(folder)).toEqual(['a', 'b']);
});

// The port in a real window under Xvfb, worked by real clicks and keys.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sameData } from '../../src/core/data.ts';
import { ROOT, scratch } from '../support/folders.ts';
import { launch, scriptOf } from './godot.ts';

const SHOTS = join(ROOT, '.cache', 'godot');
const PATIENCE = 90_000;

export async function openDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp', '-noreset']);
  const [number] = await once(server.stdout, 'data');
  return { env: { DISPLAY: `:${String(number).trim()}`, LP_NUM_THREADS: '1' }, close: () => server.kill() };
}

/** `source` is `--path` and a project, or `--main-pack` and an export. */
export async function openWindow(source: string[], id: string, size: string, save?: string) {
  const [home, folder, display] = [scratch(), scratch(), await openDisplay()];
  const savePath = join(home, `baize-${id}`, 'save.json');
  mkdirSync(dirname(savePath));
  if (save) writeFileSync(savePath, save);
  const words = [...source, '--audio-driver', 'Dummy', '--resolution', size, '--position', '0,0'];
  const run = launch('godot3-runner', [...words, '-s', scriptOf('watch.gd')], {
    home,
    env: { ...display.env, WATCH: folder },
  });
  const xdotool = (...given: Array<string | number>) =>
    execFileSync('xdotool', given.map(String), { env: { ...process.env, ...display.env } }).toString();
  const look = () => (existsSync(join(folder, 'seen')) ? JSON.parse(readFileSync(join(folder, 'seen'), 'utf8')) : {});

  async function until(isSo: (seen) => unknown) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(20)) {
      const seen = look();
      if (run.faults().length > 0 || run.child.exitCode !== null) break;
      if (seen.isStill && isSo(seen)) return seen;
    }
    throw new Error(`Gave up waiting for ${isSo}\n${run.said().slice(-2000)}\n${JSON.stringify(look())}`);
  }

  /** Godot has read whatever was sent, and laid out what came of it, within a few frames. */
  function settled() {
    const { count = 0 } = look();
    return until((seen) => seen.count > count + 3);
  }

  async function request(asked: object) {
    writeFileSync(join(folder, 'asking'), JSON.stringify(asked));
    renameSync(join(folder, 'asking'), join(folder, 'ask'));
    await until(() => !existsSync(join(folder, 'ask')));
    return settled();
  }

  const moveTo = ([x, y]: number[]) => ['mousemove', Math.round(x), Math.round(y)];
  const window = {
    until,
    request,
    said: run.said,
    save: () => readFileSync(savePath, 'utf8'),
    click(...points: number[][]) {
      xdotool(...points.flatMap((point) => [...moveTo(point), 'click', '--delay', 0, 1]));
      return settled();
    },
    drag(from: number[], to: number[]) {
      xdotool(...moveTo(from), 'mousedown', 1, ...moveTo(to), 'mouseup', 1);
      return settled();
    },
    keys(...keys: string[]) {
      xdotool('key', ...keys);
      return settled();
    },
    async resize(width: number, height: number) {
      xdotool('search', '--onlyvisible', '--name', '.', 'windowsize', width, height);
      await until((seen) => sameData(seen.size, [width, height]));
      return settled();
    },
    /** Clicks the button that does this. */
    async press(...action: unknown[]) {
      const find = ({ buttons }) => buttons.find((button) => sameData(button.action, action));
      return window.click(find(await until(find)).at);
    },
    async shoot(name: string) {
      mkdirSync(SHOTS, { recursive: true });
      await until(({ board }) => !board?.lights);
      await request({ shot: join(SHOTS, `${name}.png`) });
      return join(SHOTS, `${name}.png`);
    },
    async close() {
      run.child.kill('SIGKILL');
      await run.ended;
      display.close();
    },
  };
  await settled().catch(async (fault) => {
    await window.close();
    throw fault;
  });
  xdotool(...moveTo([1, 1]), 'search', '--onlyvisible', '--name', '.', 'windowfocus');
  return window;
}

export type Window = Awaited<ReturnType<typeof openWindow>>;

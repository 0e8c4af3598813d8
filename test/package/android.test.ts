// Builds APKs, reads them with Android's own tools, and runs their code on the JVM against a stand-in for Android.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { packageGame } from '../../src/tools/package/package.ts';
import { put, scratch } from '../support/folders.ts';
import { gameWith, hasTools, packaged, run, TITLE } from './support.ts';

const isReady = hasTools(
  'ls /usr/share/android-framework-res && for tool in aapt2 zipalign apksigner smali javac enjarify dexdump; do command -v $tool || exit 1; done',
  'aapt zipalign apksigner libsmali-java android-framework-res default-jdk-headless enjarify dexdump'.split(' '),
);
const SLOW = 300_000;

const [work, settings] = [scratch(), scratch()];
process.env.XDG_CONFIG_HOME = settings;
const KEY = join(settings, 'baize/keys/baize.games.tiny_game.p12');
const tool = (program, ...words) => run(work, program, ...words);
afterEach(() => vi.unstubAllEnvs());

it('names every missing tool and how to get it, before anything is written', async () => {
  vi.stubEnv('PATH', scratch());
  for (const name of ['ANDROID_HOME', 'JAVA_HOME']) vi.stubEnv(name, '');
  const folder = scratch();
  vi.stubEnv('XDG_CONFIG_HOME', folder);
  const { diagnostics } = await packageGame(gameWith(), { for: 'android', out: join(folder, 'game.apk') });
  expect(diagnostics[0].message).toMatch(
    /without aapt2, zipalign, apksigner, smali.*sudo apt install aapt .*libsmali-java/,
  );
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(!isReady)('an APK', { timeout: SLOW }, () => {
  const game = put(gameWith({ version: '1.2.3' }), { 'text/pt-BR.jsonc': { game: { title: 'Pêssego' } } });
  const build = (out, more = {}) => packaged(game, { for: 'android', out: join(work, out), ...more });
  let first;
  beforeAll(async () => {
    first = await build('game.apk');
  }, SLOW);

  it('is signed, aligned and for Android 7 and up, with no network', async () => {
    expect(await tool('apksigner', 'verify', '-v', 'game.apk')).toMatch(/^Verifies.*Scheme v2\): true/s);
    await tool('zipalign', '-c', '4', 'game.apk');
    const badging = await tool('aapt', 'dump', 'badging', 'game.apk');
    expect(badging.split('\n')).toEqual(
      expect.arrayContaining([
        expect.stringContaining("name='baize.games.tiny_game' versionCode='1002003' versionName='1.2.3'"),
        "sdkVersion:'24'",
        "targetSdkVersion:'35'",
        "application-label-pt-BR:'Pêssego'",
        expect.stringContaining("launchable-activity: name='baize.GameActivity'"),
      ]),
    );
    expect(badging.match(/android\.permission\.\w+|debuggable/g)).toEqual(['android.permission.VIBRATE']);
    expect(await tool('aapt2', 'dump', 'resources', 'game.apk')).toContain(`() "${TITLE}"`);
  });

  it('makes a key once, out of git and the output, and is then the same bytes', async () => {
    const aboutKey = ({ diagnostics }) => diagnostics.filter(({ file }) => file === KEY).map(({ message }) => message);
    expect(aboutKey(first)).toEqual([expect.stringMatching(/Back it up.*update/)]);
    expect([statSync(KEY).mode & 0o777, readFileSync(join(KEY, '../.gitignore'), 'utf8')]).toEqual([0o600, '*\n']);
    const again = await build('again');
    expect([aboutKey(again), readdirSync(join(work, 'again'))]).toEqual([[], ['tiny-game.apk']]);
    expect(readFileSync(again.path).equals(readFileSync(first.path))).toBe(true);
    const others = Object.keys(unzipSync(readFileSync(first.path))).filter((name) => !/^(res|META-INF)\//.test(name));
    expect(others.sort()).toEqual(['AndroidManifest.xml', 'assets/index.html', 'classes.dex', 'resources.arsc']);
  });

  it('keeps the last APK if the password is wrong', async () => {
    vi.stubEnv('BAIZE_KEY_PASSWORD', 'not this one');
    const before = readFileSync(first.path);
    await expect(build('game.apk', { key: KEY })).rejects.toThrow(/could not sign.*BAIZE_KEY_PASSWORD/);
    expect(readFileSync(first.path).equals(before)).toBe(true);
  });

  it('may be a debug app of its own, and has the network if the game plays online', async () => {
    const { path } = await packaged(gameWith({ online: {} }), { for: 'android', out: work, debug: true });
    expect(await tool('aapt', 'dump', 'badging', path)).toMatch(/tiny_game\.debug'.*permission\.INTERNET.*debuggable/s);
    const traces = [path, first.path].map((apk) =>
      Buffer.from(unzipSync(readFileSync(apk))['assets/index.html']).includes('Save trace'),
    );
    expect(traces).toEqual([true, false]);
  });

  it('has code that passes the verifier of the JVM, and drives a stand-in as it should', async () => {
    await tool('dexdump', '-c', 'game.apk');
    // Its launcher would take the first Python on the path, which need not be the one that it was installed for.
    await tool('/usr/bin/python3', '-m', 'enjarify.main', 'game.apk', '-o', 'game.jar');
    const here = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
    const files = { 'Phone.java': here('Phone.java') };
    const [imports, ...classes] = here('android-stand-in.txt').split(/^== /m);
    for (const text of classes) {
      const [, folder, name, body] = /^([\w.]+)\.(\w+)\n(.*)/s.exec(text);
      files[`${name}.java`] = `package ${folder}; ${imports} ${body}`;
    }
    put(work, files);
    await tool('javac', '-J-XX:TieredStopAtLevel=1', '-d', 'classes', ...Object.keys(files));
    const said = await tool('java', '-Xverify:all', '-cp', `classes${delimiter}game.jar`, 'standin.Phone');
    await expect(said).toMatchFileSnapshot('android-calls.txt');
  });
});

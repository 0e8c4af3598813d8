// The key that signs an app. It is kept with the user's settings, away from any game, repository or output.
import { chmodSync, constants, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Fault, type Report } from '../../../content/diagnostics.ts';
import { placeOf, readSource, statOf } from '../../build/disk.ts';
import { refuseMissing } from '../../build/target.ts';
import type { App } from '../app.ts';
import type { Tools } from './tools.ts';

export const PASSWORD = 'BAIZE_KEY_PASSWORD';
/** A keystore must have a password. With none given, it is the file's permissions that guard the key. */
const NO_SECRET = 'unprotected';

export interface Key {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** For the tools, which read the password from here. */
  readonly env: Record<string, string>;
}

function keysFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'baize', 'keys');
}

async function makeKey(path: string, app: App, env: Key['env'], tools: Tools, work: string): Promise<void> {
  const kind = '-genkeypair -storetype PKCS12 -keyalg RSA -keysize 2048 -validity 36500 -alias game -keystore new.p12';
  await tools.run(work, 'keytool', [...kind.split(' '), '-dname', `CN=${app.id}`, '-storepass:env', PASSWORD], env);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // Some people keep their settings in git.
    writeFileSync(join(dirname(path), '.gitignore'), '*\n');
    chmodSync(join(work, 'new.p12'), 0o600);
    copyFileSync(join(work, 'new.p12'), path, constants.COPYFILE_EXCL);
  } catch (thrown) {
    // Another build may have made it just now, and a key is never replaced.
    if (statOf(path)) return;
    throw new Fault(placeOf(path), `The key cannot be kept here (${(thrown as Error).message}). Name one with --key.`);
  }
}

/** The keystore that was named, or else the app's own, which is made on first use. `work` is a scratch folder. */
export async function keyFor(app: App, named: string | undefined, tools: Tools, work: string, report: Report) {
  const path = named ?? join(keysFolder(), `${app.id}.p12`);
  const isThrowaway = app.isDebug && named === undefined;
  const env = { [PASSWORD]: (!isThrowaway && process.env[PASSWORD]) || NO_SECRET };
  if (named !== undefined) refuseMissing(named);
  if (!statOf(path)) {
    await makeKey(path, app, env, tools, work);
    const warning =
      'This new key signs the app. Back it up and keep it secret: phones refuse an update signed with any other.';
    if (!isThrowaway) report.warn(placeOf(path), warning);
  }
  return { path, bytes: readSource(path).bytes, env } satisfies Key;
}

// Finds and runs the programs that make an APK: a system's own packages, or those of an Android SDK.
import { execFile } from 'node:child_process';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Fault, type Place } from '../../../content/diagnostics.ts';
import { listOf } from '../../../content/names.ts';
import { namesIn, statOf } from '../../build/disk.ts';

const FRAMEWORK = 'framework-res.apk';

/** Each with the Debian package that holds it. */
const NEEDED = {
  aapt2: 'aapt',
  zipalign: 'zipalign',
  apksigner: 'apksigner',
  smali: 'libsmali-java',
  keytool: 'default-jre-headless',
  [FRAMEWORK]: 'android-framework-res',
};

type Tool = keyof typeof NEEDED;

/** The SDK's folders of one sort, the newest first. */
function inSdk(sort: string): string[] {
  const sdk = process.env.ANDROID_HOME;
  return sdk
    ? namesIn(join(sdk, sort))
        .reverse()
        .map((name) => join(sdk, sort, name))
    : [];
}

function placesOf(tool: string): string[] {
  if (tool === FRAMEWORK) {
    return [
      `/usr/share/android-framework-res/${FRAMEWORK}`,
      ...inSdk('platforms').map((folder) => join(folder, 'android.jar')),
    ];
  }
  const { PATH = '', JAVA_HOME } = process.env;
  const folders = [...PATH.split(delimiter), ...inSdk('build-tools'), JAVA_HOME && join(JAVA_HOME, 'bin')];
  const endings = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];
  return folders.flatMap((folder) => (folder ? endings.map((ending) => resolve(folder, tool + ending)) : []));
}

export class Tools {
  private readonly paths: Record<string, string> = {};

  /** Names every tool that is missing. */
  constructor(private readonly place: Place) {
    const missing: Tool[] = [];
    for (const tool of Object.keys(NEEDED) as Tool[]) {
      const path = placesOf(tool).find((each) => statOf(each)?.isFile());
      if (path) this.paths[tool] = path;
      else missing.push(tool);
    }
    if (missing.length === 0) return;
    const debian = `On Debian, Ubuntu or WSL, run: sudo apt install ${missing.map((tool) => NEEDED[tool]).join(' ')}`;
    const elsewhere = 'Elsewhere, install Java, smali and the Android SDK, and set ANDROID_HOME.';
    throw new Fault(place, `An APK cannot be made without ${listOf(missing, 'and')}. ${debian}. ${elsewhere}`);
  }

  get framework(): string {
    return this.paths[FRAMEWORK];
  }

  /** No word may be a maker's own text, since a batch file is run by a shell. A password goes in `env`. */
  async run(folder: string, tool: Tool, words: string[], env: Record<string, string> = {}): Promise<void> {
    const shell = /\.(bat|cmd)$/.test(this.paths[tool]);
    const program = shell ? `"${this.paths[tool]}"` : this.paths[tool];
    try {
      await promisify(execFile)(program, words, { cwd: folder, shell, env: { ...process.env, ...env } });
    } catch (thrown) {
      const { stderr = '', stdout = '', message } = thrown as Error & { stderr?: string; stdout?: string };
      const lines = (stderr + stdout || message).split('\n').filter((line) => /^\S/.test(line));
      throw new Fault(this.place, `${tool} failed: ${lines.slice(0, 4).join(' ').slice(0, 500)}`);
    }
  }
}

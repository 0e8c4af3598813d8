// The target `android`: a signed APK that shows the page in a WebView.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { Fault } from '../../../content/diagnostics.ts';
import { placeOf } from '../../build/disk.ts';
import { writeFiles } from '../../build/write.ts';
import { zipOf } from '../output.ts';
import type { Files } from '../port.ts';
import type { Order, Target } from '../target.ts';
import { template } from '../templates.ts';
import { type Key, keyFor, PASSWORD } from './key.ts';
import { OLDEST, resourcesOf } from './resources.ts';
import { Tools } from './tools.ts';

const CLASSES = ['GameActivity', 'Bridge', 'Chooser', 'Client', 'Insets'].map((name) => `${name}.smali`);
/** Android maps these straight into memory, and refuses a table of resources that is compressed. */
const STORED = /\.(arsc|png)$/;

/** A scratch folder in which the tools run, on files with plain names. */
class Workshop {
  readonly folder = mkdtempSync(join(tmpdir(), 'baize-apk-'));

  constructor(private readonly tools: Tools) {}

  private put(files: Files): void {
    writeFiles(Object.entries(files).map(([name, content]) => [join(this.folder, name), content]));
  }

  private read = (name: string): Buffer => readFileSync(join(this.folder, name));

  async assemble(resources: Files, page: string): Promise<void> {
    const { folder, tools } = this;
    this.put({ ...resources, ...Object.fromEntries(CLASSES.map((name) => [name, template(`android/${name}`)])) });
    await tools.run(folder, 'smali', [
      'assemble',
      '--api',
      `${OLDEST}`,
      '--jobs',
      '1',
      '-o',
      'classes.dex',
      ...CLASSES,
    ]);
    await tools.run(folder, 'aapt2', 'compile --no-crunch --dir res -o res.zip'.split(' '));
    await tools.run(folder, 'aapt2', [
      ...'link --manifest AndroidManifest.xml -o res.apk res.zip -I'.split(' '),
      tools.framework,
    ]);
    const files = {
      ...unzipSync(this.read('res.apk')),
      'classes.dex': this.read('classes.dex'),
      'assets/index.html': page,
    };
    this.put({ 'loose.apk': zipOf(files, STORED) });
    await tools.run(folder, 'zipalign', ['4', 'loose.apk', 'aligned.apk']);
  }

  async sign({ path, bytes, env }: Key): Promise<Uint8Array> {
    this.put({ keystore: bytes });
    const words = `sign --ks keystore --ks-pass env:${PASSWORD} --out signed.apk aligned.apk`;
    await this.tools.run(this.folder, 'apksigner', words.split(' '), env).catch(({ message }: Error) => {
      const cure = `It should be a keystore with one key, and ${PASSWORD} its password, if it was given one.`;
      throw new Fault(placeOf(path), `This key could not sign the app. ${cure} (${message})`);
    });
    return this.read('signed.apk');
  }
}

async function make({ app, key, page, report }: Order): Promise<Files> {
  const tools = new Tools({ file: app.at().file });
  const resources = await resourcesOf(app);
  const workshop = new Workshop(tools);
  try {
    await workshop.assemble(resources, page());
    return { 'app.apk': await workshop.sign(await keyFor(app, key, tools, workshop.folder, report)) };
  } finally {
    rmSync(workshop.folder, { recursive: true, force: true });
  }
}

export const android: Target = {
  extras: ['tools/package/android/bridge.ts'],
  ending: '.apk',
  make,
  advice: () => 'To install it, copy it to a phone and open it there.',
};

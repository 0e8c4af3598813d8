// The studio's own page, script and styles. The script is bundled as the studio starts, with the editor of the game's kit.

import { formatDiagnostic, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { bundle } from '../build/bundle.ts';
import { readText } from '../build/disk.ts';
import { from, ownFile } from '../build/home.ts';
import { DEFAULT_ICON } from '../build/html.ts';
import { outsideFolderOf } from '../build/kit-lookup.ts';

const SHEETS = ['studio', 'parts', 'stand', 'tabs', 'forms', 'views', 'welcome', 'jobs', 'files'];
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data: blob:; base-uri 'none'";

export const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>Baize studio</title>
<link rel="icon" href="${DEFAULT_ICON}">
<link rel="stylesheet" href="/studio.css">
</head>
<body><script src="/studio.js"></script></body>
</html>
`;

export const styles = (): string => SHEETS.map((name) => readText(ownFile(`tools/studio/ui/${name}.css`))).join('\n');

const scripts = new Map<Kit | undefined, Promise<string>>();

/** `editor` is a statement that defines it. */
async function bundleWith(editor: string, kitFolder?: string): Promise<{ script?: string; faults: string }> {
  const main = `import { startStudio } ${from('tools/studio/ui/app.tsx')} ${editor} startStudio(editor);`;
  const report = new Report();
  const code = { place: { file: 'studio' }, kitFolder, isStudio: true };
  const made = await bundle(main, code, { format: 'iife', target: 'es2022' }, report);
  return { script: made?.script, faults: report.diagnostics.map(formatDiagnostic).join('\n') };
}

async function makeScript(kit: Kit | undefined): Promise<string> {
  const editor = kit?.editor ? `import editor ${from(kit.editor.module)}` : 'const editor = undefined;';
  const whole = await bundleWith(editor, kit && outsideFolderOf(kit));
  // A kit's editor that does not compile shows its faults, and the rest of the studio still opens.
  const script = whole.script ?? (await bundleWith(`const editor = () => ${JSON.stringify(whole.faults)};`)).script;
  if (script === undefined) throw new Error(whole.faults);
  return script;
}

export function scriptFor(kit: Kit | undefined): Promise<string> {
  // An outside kit's editor may be changed while the studio is open.
  if (kit && outsideFolderOf(kit)) return makeScript(kit);
  const script = scripts.get(kit) ?? makeScript(kit);
  scripts.set(kit, script);
  return script;
}

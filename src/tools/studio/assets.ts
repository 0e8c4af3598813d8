// The studio's own page, script and styles. The script is bundled as the studio starts, with the editor of the game's kit.

import { formatDiagnostic, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { bundle } from '../build/bundle.ts';
import { readText } from '../build/disk.ts';
import { from, ownFile } from '../build/home.ts';
import { DEFAULT_ICON } from '../build/html.ts';
import { outsideFolderOf } from '../build/kit-lookup.ts';

const SHEETS = ['studio', 'parts', 'stand', 'tabs'];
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

async function makeScript(kit: Kit | undefined): Promise<string> {
  const main = `import { startStudio } ${from('tools/studio/ui/app.tsx')}
    ${kit?.editor ? `import editor ${from(kit.editor.module)}` : 'const editor = undefined;'}
    startStudio(editor);`;
  const report = new Report();
  const code = { place: { file: 'studio' }, kitFolder: kit && outsideFolderOf(kit) };
  const made = await bundle(main, code, { format: 'iife', target: 'es2022' }, report);
  if (!made) throw new Error(report.diagnostics.map(formatDiagnostic).join('\n'));
  return made.script;
}

export function scriptFor(kit: Kit | undefined): Promise<string> {
  // An outside kit's editor may be changed while the studio is open.
  if (kit && outsideFolderOf(kit)) return makeScript(kit);
  const script = scripts.get(kit) ?? makeScript(kit);
  scripts.set(kit, script);
  return script;
}

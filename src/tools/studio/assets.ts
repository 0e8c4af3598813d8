// The studio's own page, script and styles. The script is bundled as the studio starts, with the editor of the game's kit.

import { formatDiagnostic, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { bundle } from '../build/bundle.ts';
import { readText } from '../build/disk.ts';
import { from, ownFile } from '../build/home.ts';
import { DEFAULT_ICON } from '../build/html.ts';
import { outsideFolderOf } from '../build/kit-lookup.ts';

const SHEETS = ['studio', 'parts', 'stand', 'tabs', 'forms', 'views', 'welcome', 'jobs', 'files', 'narrow'];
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

export function styles(kit: Kit | undefined): string {
  const kits = kit?.sourceEditor?.styles ? [ownFile(kit.sourceEditor.styles)] : [];
  return [...SHEETS.map((name) => ownFile(`tools/studio/ui/${name}.css`)), ...kits]
    .map((file) => readText(file))
    .join('\n');
}

async function bundleOf(main: string, kit?: Kit): Promise<{ script?: string; faults: string }> {
  const report = new Report();
  const code = { place: { file: 'studio' }, kitFolder: kit && outsideFolderOf(kit), isStudio: true };
  const made = await bundle(main, code, { format: 'iife', target: 'es2022' }, report);
  return { script: made?.script, faults: report.diagnostics.map(formatDiagnostic).join('\n') };
}

/** `editors` is statements that define them. */
const mainWith = (editors: string): string =>
  `import { startStudio } ${from('tools/studio/ui/app.tsx')} ${editors} startStudio({ Surface, Source });`;

async function makeScript(kit: Kit | undefined): Promise<string> {
  const define = (name: string, module?: URL) => (module ? `import ${name} ${from(module)}` : `let ${name};`);
  const editors = define('Surface', kit?.editor?.module) + define('Source', kit?.sourceEditor?.module);
  const whole = await bundleOf(mainWith(editors), kit);
  // A kit's editor that does not compile shows its faults, and the rest of the studio still opens.
  const standIn = `const Surface = () => ${JSON.stringify(whole.faults)}, Source = Surface;`;
  const script = whole.script ?? (await bundleOf(mainWith(standIn))).script;
  if (script === undefined) throw new Error(whole.faults);
  return script;
}

async function makeWorker(kit: Kit | undefined): Promise<string> {
  const worker = kit?.sourceEditor?.worker;
  const { script, faults } = await bundleOf(
    worker ? `import take ${from(worker)} onmessage = ({ data }) => take(data);` : '',
    kit,
  );
  return script ?? `throw new Error(${JSON.stringify(faults)});`;
}

/** A built-in kit's script is made once. An outside kit's editor may be changed while the studio is open. */
function kept(make: (kit: Kit | undefined) => Promise<string>): typeof make {
  const scripts = new Map<Kit | undefined, Promise<string>>();
  return (kit) => {
    if (kit && outsideFolderOf(kit)) return make(kit);
    const script = scripts.get(kit) ?? make(kit);
    scripts.set(kit, script);
    return script;
  };
}

export const scriptFor = kept(makeScript);
export const workerFor = kept(makeWorker);

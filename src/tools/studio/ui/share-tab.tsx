// The ways out of the studio and into it: a page, an app, cards on paper, and spreadsheets.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { titleFrom } from '../../../content/names.ts';
import { SETTINGS, type Status } from '../protocol.ts';
import { IMPORTING, importFile } from './job.ts';
import { StartJob, UndoJob, useIsBusy } from './job-panel.tsx';
import { ask } from './link.ts';
import { Button, Select } from './parts.tsx';

const TARGETS: Record<string, { name: string; about: string }> = {
  pwa: { name: 'Web app', about: 'A zip for itch.io or your own site. Players can install it, and play offline.' },
  android: {
    name: 'Android app',
    about: "An APK for phones. It needs Android's tools, and its signing key is kept with your settings.",
  },
  desktop: { name: 'Desktop app', about: 'A project that makes a program for Windows, macOS and Linux.' },
  godot: { name: 'Godot project', about: 'The game in the Godot engine, to carry on with there.' },
  print: { name: 'Print and play', about: "A PDF of the game's cards, fronts and backs, with cut marks." },
};
const PAPERS = [
  { id: 'a4', name: 'A4' },
  { id: 'letter', name: 'Letter' },
];

function Way({ name, about, children }: { name: string; about: string; children: ComponentChildren }) {
  return (
    <section class="way" aria-label={name}>
      <h3>{name}</h3>
      <p class="soft">{about}</p>
      <div class="group">{children}</div>
    </section>
  );
}

function Target({ target }: { target: string }) {
  const [paper, setPaper] = useState(target === 'print' ? PAPERS[0].id : undefined);
  return (
    <Way {...TARGETS[target]}>
      {paper && <Select label="Paper" value={paper} among={PAPERS} onChoose={setPaper} />}
      <StartJob doing="Packaging" order={() => ({ job: 'package', target, paper })}>
        Package
      </StartJob>
    </Way>
  );
}

function Sheets({ kinds }: { kinds: Array<{ id: string; name: string }> }) {
  const [exported, setExported] = useState(kinds[0].id);
  const [imported, setImported] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    if (file) importFile(file, imported);
    // Or else the same file, once mended, could not be picked again.
    currentTarget.value = '';
  };
  return (
    <div class="ways">
      <Way name="Export a sheet" about="One kind of content as CSV, with a row for each file.">
        <Select label="Content" value={exported} among={kinds} onChoose={setExported} />
        <StartJob doing="Exporting" order={() => ({ job: 'export', kind: exported })}>
          Export
        </StartJob>
      </Way>
      <Way
        name="Import a file"
        about="A sheet saved as CSV, whose rows add or update files, or a file that the kit reads."
      >
        <Select
          label="What it holds"
          value={imported}
          among={[{ id: '', name: 'Tell by its name' }, ...kinds]}
          onChoose={setImported}
        />
        <input ref={picker} type="file" hidden onChange={onPick} />
        <Button disabled={useIsBusy()} onClick={() => picker.current?.click()}>
          Import…
        </Button>
      </Way>
    </div>
  );
}

export function ShareTab({ status }: { status: Status }) {
  const [targets, setTargets] = useState<string[]>([]);
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<string[]>('/targets').then(setTargets, Boolean), [status.build]);
  const kinds = status.kinds.flatMap(({ name }) => (name === SETTINGS ? [] : { id: name, name: titleFrom(name) }));
  return (
    <div class="tab">
      <main>
        <div class="share">
          <h2>For players</h2>
          <div class="ways">
            <Way name="One page" about="The whole game in one HTML file, which plays offline in any browser.">
              <StartJob doing="Building" order={() => ({ job: 'build' })}>
                Build
              </StartJob>
            </Way>
            {targets.map((target) => (
              <Target key={target} target={target} />
            ))}
          </div>
          {kinds.length > 0 && (
            <>
              <h2>
                Spreadsheets and other files <UndoJob of={IMPORTING} />
              </h2>
              <Sheets kinds={kinds} />
            </>
          )}
        </div>
      </main>
    </div>
  );
}

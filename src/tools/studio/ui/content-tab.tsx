// A form for each file of every kind of content, and for game.jsonc, with the game as it would be beside it.
import { useEffect, useRef, useState } from 'preact/hooks';
import { fieldOf } from '../../../content/field-name.ts';
import type { Path } from '../../../content/kit.ts';
import { titleFrom } from '../../../content/names.ts';
import { messageOf } from '../../../core/thrown.ts';
import { windowFor } from '../../driver/screens.ts';
import type { Probe } from '../probe/probe.ts';
import { type Checked, type Fields, type FormSchema, SETTINGS, type Status } from '../protocol.ts';
import { catalogue, useOpenFile } from './catalogue.ts';
import type { OpenFile } from './drafts.ts';
import { FileBar } from './file-bar.tsx';
import { FileList } from './file-list.tsx';
import { Control, FaultsAt } from './form/fields.tsx';
import { FormContext } from './form/inputs.tsx';
import { resolved } from './form/schema.ts';
import { Floor, Frame } from './frames.tsx';
import { ask } from './link.ts';
import { Notice, Section, Select } from './parts.tsx';
import { remembered, useStore } from './store.ts';

/** A draft is checked once typing has paused for so long. */
const QUIET_MS = 250;

const chosenKind = remembered('kind');

type Found = Partial<Checked> & { readonly file?: OpenFile; readonly fault?: string };

function useChecked(file: OpenFile, build: number): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    if (!file.sheet || file.newer) return undefined;
    let isWanted = true;
    const check = async (): Promise<void> => {
      const answer = await ask<Checked>('/check', file.draft).catch((thrown) => ({ fault: messageOf(thrown) }));
      if (isWanted) setFound({ ...answer, file });
    };
    const timer = setTimeout(check, QUIET_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [file, file.fields, file.sheet, file.newer, build]);
  return found.file === file ? found : {};
}

function Form({ file, found, build }: { file: OpenFile; found: Found; build: number }) {
  const [root, setRoot] = useState<FormSchema>();
  const [pictures, setPictures] = useState<Record<string, string>>({});
  const lists = useStore(catalogue);
  const typed = useRef<{ field?: string; fields?: Fields }>({});
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<FormSchema>('/schema', { kind: file.kind }).then(setRoot, Boolean), [build]);
  useEffect(() => void ask<typeof pictures>('/pictures').then(setPictures, Boolean), [build]);
  if (!root || !file.sheet) return null;

  function set(value: unknown, typedAt?: Path): void {
    const field = typedAt && fieldOf(typedAt);
    const carriesOn =
      file.isChanged && field !== undefined && field === typed.current.field && file.fields === typed.current.fields;
    const cleared = Object.keys(file.fields).flatMap((name) => (name === '$schema' ? [] : [[name, undefined]]));
    file.change({ ...Object.fromEntries(cleared), ...(value as Fields) }, carriesOn);
    typed.current = { field, fields: file.fields };
  }

  const faults = found.remarks?.filter((remark) => remark.file === file.sheet?.file) ?? [];
  return (
    <FormContext.Provider value={{ root, catalogue: lists, pictures, faults }}>
      <div class="form" key={file.id}>
        <FaultsAt path={[]} />
        <Control schema={resolved(root, root)} value={file.fields} label={file.id} path={[]} set={set} />
      </div>
    </FormContext.Provider>
  );
}

/** The draft's faults, and the game with the draft in it. */
function Outcome({ file, found: { remarks, fault, page, situation } }: { file: OpenFile; found: Found }) {
  const shown = useRef({ page: 0, situation });
  if (page) shown.current = { page, situation };
  const arrive = ({ stand }: Probe): void => {
    stand?.open({ seed: '1', ...shown.current.situation, screen: 'tall' }, 0);
    stand?.goTo(0, false);
  };
  return (
    <aside class="side verdict">
      <Section title="Does it build?">
        {fault && <Notice tone="bad">{fault}</Notice>}
        {remarks?.length === 0 && <Notice tone="good">The game builds with this.</Notice>}
        {remarks?.map(({ severity, message, field, file: where, line }, index) => (
          <Notice key={index} tone={severity === 'error' ? 'bad' : 'doubtful'}>
            <b>{where === file.sheet?.file ? field : `${where}:${line}`}</b> {message}
          </Notice>
        ))}
      </Section>
      <Floor size={windowFor('tall')}>
        <figure class={remarks && !page ? 'stale' : ''}>
          <Frame title="The draft" page={shown.current.page} isStand isSilent onArrive={arrive} />
        </figure>
      </Floor>
    </aside>
  );
}

export function ContentTab({ status }: { status: Status }) {
  const wanted = useStore(chosenKind);
  const kind = status.kinds.find(({ name }) => name === wanted) ?? status.kinds[0];
  const file = useOpenFile(kind.name, status);
  const found = useChecked(file, status.build);
  const lists = useStore(catalogue);
  const kinds = status.kinds.map(({ name }) => ({
    id: name,
    name: name === SETTINGS ? "The game's settings" : `${titleFrom(name)} (${lists[name]?.length ?? 0})`,
  }));
  return (
    <div class="tab three">
      <aside class="side">
        <div class="section">
          <Select label="Kind of content" value={kind.name} among={kinds} onChoose={(name) => chosenKind.set(name)} />
        </div>
        {kind.name !== SETTINGS && <FileList key={kind.name} kind={kind} file={file} />}
      </aside>
      <main>
        {file.id ? <FileBar file={file} /> : <p class="empty">There are none yet. Press + to add one.</p>}
        <Form key={kind.name} file={file} found={found} build={status.build} />
      </main>
      {file.sheet && <Outcome file={file} found={found} />}
    </div>
  );
}

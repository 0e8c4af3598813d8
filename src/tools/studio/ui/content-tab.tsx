// A form for each file of every kind of content, and for game.jsonc, with the game as it would be beside it.
import { useEffect, useState } from 'preact/hooks';
import { fieldOf } from '../../../content/field-name.ts';
import type { Path } from '../../../content/kit.ts';
import { titleFrom } from '../../../content/names.ts';
import { type Fields, type FormSchema, type Remark, SETTINGS, type Status } from '../protocol.ts';
import { catalogue, chosenOf, useOpenFile } from './catalogue.ts';
import type { OpenFile } from './drafts.ts';
import { FileBar } from './file-bar.tsx';
import { FileList } from './file-list.tsx';
import { Control, FaultsAt } from './form/fields.tsx';
import { FormContext } from './form/inputs.tsx';
import { labelOf, resolved } from './form/schema.ts';
import { ask } from './link.ts';
import { type Found, Outcome, useChecked } from './outcome.tsx';
import { usePictures } from './pictures.tsx';
import { remembered, useStore } from './store.ts';

const chosenKind = remembered('kind');

/** Chooses the file of a fault, and gives whether its form can show it. A file that cannot be read has no field at fault. */
export function chooseFormOf({ file, field }: Remark, { kinds }: Status): boolean {
  const [, folder, id] = /(?:^|\/)content\/([^/]+)\/([^/]+)\.jsonc?$/i.exec(file) ?? [];
  if (!field || !kinds.some((kind) => kind.name === folder)) return false;
  chosenKind.set(folder);
  chosenOf(folder).set(id);
  return true;
}

/** A form with more fields than this has a list that leads to each. */
const MOST_IN_SIGHT = 10;

function FieldFinder({ names }: { names: readonly string[] }) {
  const go = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const row = document.querySelector(`.form > [data-field="${CSS.escape(fieldOf([currentTarget.value]))}"]`);
    currentTarget.value = '';
    row?.scrollIntoView();
    row?.querySelector<HTMLElement>('input, select, textarea, button')?.focus({ preventScroll: true });
  };
  return (
    <select class="finder" aria-label="Go to a field" onChange={go}>
      <option value="">Go to…</option>
      {names.toSorted().map((name) => (
        <option key={name} value={name} label={labelOf(name)} />
      ))}
    </select>
  );
}

function Form({ file, found, build }: { file: OpenFile; found: Found; build: number }) {
  const [root, setRoot] = useState<FormSchema>();
  const lists = useStore(catalogue);
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<FormSchema>('/schema', { kind: file.kind }).then(setRoot, Boolean), [build]);
  // A file that has a fault opens there.
  useEffect(
    () => void document.querySelector('.form [role=alert]')?.scrollIntoView({ block: 'center' }),
    [found.file, !root],
  );
  if (!file.id) return <p class="empty">There are none yet. Press + to add one.</p>;

  function set(value: unknown, typedAt?: Path): void {
    const cleared = Object.keys(file.fields).flatMap((name) => (name === '$schema' ? [] : [[name, undefined]]));
    file.changeAt(typedAt && fieldOf(typedAt), { ...Object.fromEntries(cleared), ...(value as Fields) });
  }

  const faults = found.remarks?.filter((remark) => remark.file === file.sheet?.file) ?? [];
  const names = Object.keys(root?.properties ?? {}).filter((name) => name !== '$schema');
  return (
    <>
      <FileBar file={file}>{names.length > MOST_IN_SIGHT && <FieldFinder names={names} />}</FileBar>
      {root && file.sheet && (
        <FormContext.Provider value={{ root, catalogue: lists, choices: found.choices ?? {}, faults }}>
          <div class="form" key={file.id}>
            <FaultsAt path={[]} />
            <Control schema={resolved(root, root)} value={file.fields} label={file.id} path={[]} set={set} />
          </div>
        </FormContext.Provider>
      )}
    </>
  );
}

/** A game has many kinds, most of them a system's that it may never use, so those with no files come last. */
function KindPicker({ kinds, chosen }: { kinds: Status['kinds']; chosen: string }) {
  const lists = useStore(catalogue);
  const optionsFor = (isUsed: boolean) =>
    kinds
      .filter(({ name }) => name !== SETTINGS && Boolean(lists[name]?.length) === isUsed)
      .map(({ name }) => (
        <option key={name} value={name}>
          {titleFrom(name)} {isUsed && `(${lists[name].length})`}
        </option>
      ));
  return (
    <label class="field">
      <span>Kind of content</span>
      <select value={chosen} onChange={({ currentTarget }) => chosenKind.set(currentTarget.value)}>
        <option value={SETTINGS}>The game's settings</option>
        {optionsFor(true)}
        <optgroup label="None yet">{optionsFor(false)}</optgroup>
      </select>
    </label>
  );
}

export function ContentTab({ status }: { status: Status }) {
  const wanted = useStore(chosenKind);
  const kind = status.kinds.find(({ name }) => name === wanted) ?? status.kinds[0];
  const file = useOpenFile(kind.name, status);
  const found = useChecked(file, status.build);
  usePictures(status);
  return (
    <div class="tab three">
      <aside class="side">
        <div class="section">
          <KindPicker kinds={status.kinds} chosen={kind.name} />
        </div>
        {kind.name !== SETTINGS && <FileList key={kind.name} kind={kind} file={file} />}
      </aside>
      <main>
        <Form key={kind.name} file={file} found={found} build={status.build} />
      </main>
      {file.sheet && <Outcome key={kind.name} file={file} found={found} isOnTitle={kind.name === SETTINGS} />}
    </div>
  );
}

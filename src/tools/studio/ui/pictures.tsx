// Choosing a picture for a field, and adding pictures to the game by dropping them or by a button.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { own } from '../../../core/data.ts';
import { messageOf } from '../../../core/thrown.ts';
import type { Added, Status } from '../protocol.ts';
import { importFile, job } from './job.ts';
import { ask } from './link.ts';
import { Button, Notice } from './parts.tsx';
import { Store, useStore } from './store.ts';

type Thumbnails = Readonly<Record<string, string>>;

/** What came of one file that was dropped or chosen. */
interface Arrival {
  readonly file: File;
  readonly added?: Added;
  readonly text: string;
}

const thumbnails = new Store<Thumbnails>({});
export const arrivals = new Store<readonly Arrival[]>([]);

const refresh = async () => thumbnails.set(await ask<Thumbnails>('/pictures'));

/** Keeps the thumbnails up with the disk. If the server has gone, the top of the page says so. */
export const usePictures = (status: Status): void =>
  useEffect(() => void refresh().catch(Boolean), [status.build, status.remarks.length]);

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () =>
      reject(new Error(`"${file.name}" cannot be read. If it is a folder, drop the pictures that are in it.`));
    reader.readAsDataURL(file);
  });
}

async function send(file: File, replaces = false): Promise<Arrival> {
  try {
    const added = await ask<Added>('/add-picture', { file: file.name, base64: await base64Of(file), replaces });
    const text = added.namesake
      ? `There was already a picture "${added.namesake}", so this one is "${added.name}".`
      : `${replaces ? 'Replaced' : 'Added'} the picture "${added.name}".`;
    return { file, added, text };
  } catch (thrown) {
    return { file, text: messageOf(thrown) };
  }
}

/** Gives the name of the first that was added. */
async function addPictures(files: readonly File[]): Promise<string | undefined> {
  const results: Arrival[] = [];
  for (const file of files) {
    results.push(await send(file));
    arrivals.set([...results]);
  }
  await refresh().catch(Boolean);
  return results.find(({ added }) => added)?.added?.name;
}

/** Takes an arrival back and then, if it `replaces`, puts it in the place of its namesake. */
async function takeBack(arrival: Arrival, replaces: boolean): Promise<void> {
  const undone = await ask('/undo', arrival.added).then(() => '', messageOf);
  const next = undone ? { file: arrival.file, text: undone } : replaces ? await send(arrival.file, true) : [];
  arrivals.set(arrivals.value.flatMap((each) => (each === arrival ? next : each)));
  await refresh().catch(Boolean);
}

/** A workbook is no sheet yet, but importing it says how to make it one. */
const isSheet = ({ name }: File): boolean => /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(name);

async function takeDropped(files: readonly File[]): Promise<void> {
  const [sheet, ...waiting] = files.filter(isSheet);
  if (sheet && job.value?.running) waiting.unshift(sheet);
  else if (sheet) importFile(sheet);
  arrivals.set([]);
  await addPictures(files.filter((file) => !isSheet(file)));
  const left = waiting.map((file) => ({ file, text: `One job runs at a time. Drop "${file.name}" again afterwards.` }));
  arrivals.set([...arrivals.value, ...left]);
}

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes pictures and sheets that are dropped anywhere in the window, and tells what came of them. */
export function PictureDrop() {
  const listed = useStore(arrivals);
  useEffect(() => {
    const ended = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', take: (event: DragEvent) => void) =>
      window.addEventListener(type, (event) => hasFiles(event) && take(event), { signal: ended.signal });
    const setOver = (isOver: boolean) => document.body.classList.toggle('dropping', isOver);
    listen('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    listen('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
    listen('drop', (event) => {
      setOver(false);
      if (!event.defaultPrevented) takeDropped([...(event.dataTransfer?.files ?? [])]);
      event.preventDefault();
    });
    return () => ended.abort();
  }, []);
  if (listed.length === 0) return null;
  return (
    <section class="arrivals" aria-label="Pictures that were added">
      {listed.map((arrival, index) => (
        <Notice key={index} tone={arrival.added ? 'good' : 'bad'}>
          <div class="group">
            <span>{arrival.text}</span>
            {arrival.added?.namesake && <Button onClick={() => takeBack(arrival, true)}>Replace the old one</Button>}
            {arrival.added && (
              <Button
                icon="undo"
                label={`Undo adding ${arrival.added.name}`}
                onClick={() => takeBack(arrival, false)}
              />
            )}
          </div>
        </Notice>
      ))}
      <Button onClick={() => arrivals.set([])}>Close</Button>
    </section>
  );
}

function AddButton({ onFiles }: { onFiles(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <input ref={input} type="file" accept="image/*" multiple hidden onChange={take} />
      <Button icon="add" onClick={() => input.current?.click()}>
        From a file…
      </Button>
    </>
  );
}

function Gallery({
  value,
  onChoose,
  onFiles,
}: {
  value: unknown;
  onChoose(name: string): void;
  onFiles(files: File[]): void;
}) {
  const [sought, setSought] = useState('');
  const [icons, setIcons] = useState<Thumbnails>({});
  useEffect(() => {
    let isWanted = true;
    ask<Thumbnails>('/icons', { sought }).then((found) => isWanted && setIcons(found), Boolean);
    return () => {
      isWanted = false;
    };
  }, [sought]);
  const mine = Object.entries(useStore(thumbnails)).filter(([name]) =>
    name.toLowerCase().includes(sought.toLowerCase()),
  );
  const choose = (name: string, address: string): void => {
    thumbnails.update({ [name]: address });
    onChoose(name);
  };
  const groups = { "The game's own": mine, Icons: Object.entries(icons) };
  return (
    <div class="chooser">
      <div class="group">
        <input
          type="search"
          aria-label="Find a picture"
          placeholder="Find a picture or an icon"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <AddButton onFiles={onFiles} />
      </div>
      <div class="pictures">
        {Object.entries(groups).map(([title, entries]) => [
          <p key={title} class="soft">
            {title}
            {entries.length === 0 && ': none'}
          </p>,
          entries.map(([name, address]) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-current={name === value}
              onClick={() => choose(name, address)}
            >
              <img src={address} alt="" />
              <small>{name.replace(/.*:/, '')}</small>
            </button>
          )),
        ])}
      </div>
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: unknown;
  /** The box in which its name is typed. */
  readonly children: ComponentChildren;
  onChoose(name: string): void;
}

export function PictureField({ label, value, children, onChoose }: FieldProps) {
  const address = own(useStore(thumbnails), String(value));
  const [isOpen, setOpen] = useState(false);
  // The form may have changed while a picture was on its way.
  const latest = useRef(onChoose);
  latest.current = onChoose;
  const choose = (name?: string): void => {
    if (name) latest.current(name);
    setOpen(false);
  };
  const add = (files: File[]) => addPictures(files).then(choose);
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  };
  return (
    <fieldset class="picture-field" onDrop={drop}>
      <div class="group">
        {address && <img class="thumbnail" src={address} alt="" />}
        {children}
        <Button
          label={`Choose ${label}`}
          hint="Choose a picture, or drop one here"
          isDown={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          Choose…
        </Button>
      </div>
      {isOpen && <Gallery value={value} onChoose={choose} onFiles={add} />}
    </fieldset>
  );
}

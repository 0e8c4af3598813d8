// The studio's interface: its tabs, and the state of the build above them.
import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EditorSurface } from '../../../content/editor.ts';
import { titleFrom } from '../../../content/names.ts';
import type { SourceSurface } from '../../../content/source-editor.ts';
import type { Opening, Remark, Status } from '../protocol.ts';
import { ContentTab, chooseFormOf } from './content-tab.tsx';
import { director } from './director.ts';
import { keepDraftsOf } from './drafts.ts';
import { EditorTab } from './editor-tab.tsx';
import { Faults, summaryOf } from './faults.tsx';
import { FilesTab, sought } from './files-tab.tsx';
import { crash } from './frames.tsx';
import { GalleryTab } from './gallery-tab.tsx';
import { job } from './job.ts';
import { JobPanel, useIsBusy } from './job-panel.tsx';
import { LabTab } from './lab-tab.tsx';
import { ask, connect, news } from './link.ts';
import { Button } from './parts.tsx';
import { arrivals, PictureDrop } from './pictures.tsx';
import { PlayTab } from './play-tab.tsx';
import { ShareTab } from './share-tab.tsx';
import { SourceTab } from './source-tab.tsx';
import { StandTab } from './stand-tab.tsx';
import { useStore } from './store.ts';
import { tabOf, UnsavedBar, useUnsaved } from './unsaved.tsx';
import { ColoursTab } from './views/colours-tab.tsx';
import { MapTab } from './views/map-tab.tsx';
import { WordsTab } from './views/words-tab.tsx';
import { Logo, Welcome } from './welcome.tsx';

function tabsOf({ isBare, editor, source, kinds, hasChart }: Status): Record<string, string> {
  return {
    play: 'Play',
    ...(!isBare && { stand: 'Stand' }),
    ...(source && { source: 'Source' }),
    ...(editor && { editor: titleFrom(editor.kind) }),
    ...(kinds.length > 0 && { content: 'Content', words: 'Words', colours: 'Colours' }),
    ...(hasChart && { map: 'Map' }),
    files: 'Files',
    motions: 'Motions',
    ...(!isBare && { lab: 'Lab' }),
    share: 'Share',
  };
}

/** These show the game as it is saved. */
const OF_SAVED = ['play', 'stand', 'motions', 'lab', 'share'];

function Tabs({ status, tab, onChoose }: { status: Status; tab: string; onChoose(tab: string): void }) {
  const unsaved = useUnsaved().map((file) => tabOf(file, status));
  return (
    <nav>
      {Object.entries(tabsOf(status)).map(([id, name]) => (
        <button key={id} type="button" aria-current={id === tab} onClick={() => onChoose(id)}>
          {name}
          {unsaved.includes(id) && <span class="dot" title="Not saved" aria-hidden="true" />}
        </button>
      ))}
    </nav>
  );
}

function OtherGames() {
  const [hasUnsaved, isBusy] = [useUnsaved().length > 0, useIsBusy()];
  const label = 'Start or open another game';
  const close = (): void => {
    history.replaceState(null, '', '/');
    // The server's news reloads the page or, if it has gone, the top of the page says so.
    ask('/close').catch(Boolean);
  };
  return (
    <Button
      icon="folder"
      tone="quiet"
      label={label}
      hint={hasUnsaved ? 'Save first' : label}
      disabled={hasUnsaved || isBusy}
      onClick={close}
    />
  );
}

/** The kit's editors. */
interface Surfaces {
  readonly Surface?: EditorSurface;
  readonly Source?: SourceSurface;
}

function Studio({ status, isCut, Surface, Source }: { status: Status; isCut: boolean } & Surfaces) {
  const tabs = tabsOf(status);
  const [chosen, setTab] = useState(() => {
    if (status.opening) director.open(status.opening);
    return location.hash.slice(1) || (status.opening ? 'stand' : 'play');
  });
  const tab = Object.hasOwn(tabs, chosen) ? chosen : 'play';
  const thrown = useStore(crash);
  const { tone, text } = isCut ? { tone: 'bad', text: 'Stopped: run "baize dev" again' } : summaryOf(status);
  const [isListing, setListing] = useState(false);
  const errors = status.remarks.filter(({ severity }) => severity === 'error');
  // A new error opens the list by itself. Warnings wait to be asked for.
  useLayoutEffect(() => setListing(errors.length > 0 || thrown !== ''), [JSON.stringify(errors), thrown]);
  useLayoutEffect(() => {
    history.replaceState(null, '', `#${tab}`);
    document.title = `${status.title} · Baize studio`;
  }, [tab, status.title]);

  // What was done in one tab is no news in the next, and would take its room.
  useLayoutEffect(() => {
    if (!job.value?.running) job.set(undefined);
    arrivals.set([]);
  }, [tab]);

  const toStand = (opening?: Opening): void => {
    if (opening) director.open(opening);
    setTab('stand');
  };
  const toFault = (remark: Remark): void => {
    if (chooseFormOf(remark, status)) setTab('content');
    else {
      sought.set(remark);
      setTab(status.source && remark.file.endsWith(status.source) ? 'source' : 'files');
    }
  };
  return (
    <>
      <header class="top">
        <Logo />
        <h1>{status.title}</h1>
        <Tabs status={status} tab={tab} onChoose={setTab} />
        <button type="button" class={`health ${tone}`} aria-expanded={isListing} onClick={() => setListing(!isListing)}>
          {text}
        </button>
        <OtherGames />
      </header>
      {tab === 'play' && <PlayTab status={status} toStand={toStand} />}
      {tab === 'stand' && <StandTab status={status} />}
      {tab === 'editor' && status.editor && Surface && (
        <EditorTab status={status} editor={status.editor} Surface={Surface} toPlay={() => setTab('play')} />
      )}
      {tab === 'source' && status.source && Source && (
        <SourceTab status={status} id={status.source} Surface={Source} toPlay={() => setTab('play')} />
      )}
      {tab === 'content' && <ContentTab status={status} />}
      {tab === 'words' && <WordsTab status={status} />}
      {tab === 'colours' && <ColoursTab status={status} />}
      {tab === 'map' && <MapTab status={status} />}
      {tab === 'files' && <FilesTab status={status} />}
      {tab === 'motions' && <GalleryTab />}
      {tab === 'lab' && <LabTab status={status} />}
      {tab === 'share' && <ShareTab status={status} />}
      {OF_SAVED.includes(tab) && <UnsavedBar />}
      <JobPanel />
      <PictureDrop />
      {isListing && (status.remarks.length > 0 || thrown) && (
        <Faults status={status} crash={thrown} onOpen={toFault} onClose={() => setListing(false)} />
      )}
    </>
  );
}

export function startStudio(surfaces: Surfaces): void {
  let hasDrafts = false;
  news.listeners.add(() => {
    const { status, isCut } = news.value;
    if (status && !hasDrafts) keepDraftsOf(status.game);
    hasDrafts ||= Boolean(status);
    if (status) render(<Studio status={status} isCut={isCut} {...surfaces} />, document.body);
    else if (status === null) render(<Welcome isCut={isCut} />, document.body);
  });
  connect();
}

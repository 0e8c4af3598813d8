// The studio's interface: its tabs, and the state of the build above them.
import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EditorSurface } from '../../../content/editor.ts';
import { titleFrom } from '../../../content/names.ts';
import type { SourceSurface } from '../../../content/source-editor.ts';
import type { Opening, Remark, Status } from '../protocol.ts';
import { ContentTab } from './content-tab.tsx';
import { director } from './director.ts';
import { EditorTab } from './editor-tab.tsx';
import { Faults, summaryOf } from './faults.tsx';
import { FilesTab, sought } from './files-tab.tsx';
import { crash } from './frames.tsx';
import { GalleryTab } from './gallery-tab.tsx';
import { JobPanel } from './job-panel.tsx';
import { LabTab } from './lab-tab.tsx';
import { connect, news } from './link.ts';
import { PictureDrop } from './pictures.tsx';
import { PlayTab } from './play-tab.tsx';
import { ShareTab } from './share-tab.tsx';
import { SourceTab } from './source-tab.tsx';
import { StandTab } from './stand-tab.tsx';
import { useStore } from './store.ts';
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

  const toStand = (opening?: Opening): void => {
    if (opening) director.open(opening);
    setTab('stand');
  };
  const toFault = (remark: Remark): void => {
    sought.set(remark);
    setTab(status.source && remark.file.endsWith(status.source) ? 'source' : 'files');
  };
  return (
    <>
      <header class="top">
        <Logo />
        <h1>{status.title}</h1>
        <nav>
          {Object.entries(tabs).map(([id, name]) => (
            <button key={id} type="button" aria-current={id === tab} onClick={() => setTab(id)}>
              {name}
            </button>
          ))}
        </nav>
        <button type="button" class={`health ${tone}`} aria-expanded={isListing} onClick={() => setListing(!isListing)}>
          {text}
        </button>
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
      <JobPanel />
      <PictureDrop />
      {isListing && (status.remarks.length > 0 || thrown) && (
        <Faults status={status} crash={thrown} onOpen={toFault} onClose={() => setListing(false)} />
      )}
    </>
  );
}

export function startStudio(surfaces: Surfaces): void {
  news.listeners.add(() => {
    const { status, isCut } = news.value;
    if (status) render(<Studio status={status} isCut={isCut} {...surfaces} />, document.body);
    else if (status === null) render(<Welcome isCut={isCut} />, document.body);
  });
  connect();
}

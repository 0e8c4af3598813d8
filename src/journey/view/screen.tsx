// Puts a journey on the page: its map or its board, the card for the step it is at, and whatever is open over them.
import { useEffect, useRef } from 'preact/hooks';
import { ZOOM_OUT } from '../../shell/screens/board-screen.tsx';
import { keepFocusInside, Sheet } from '../../shell/screens/parts.tsx';
import { lessonNow } from '../rules/queries.ts';
import { Briefing } from './briefing.tsx';
import { Choose, Encounter, Shop } from './dealings.tsx';
import { GuideContext, type GuideProps, guideFor, useGuide } from './guide.ts';
import { Deeds, Museum, Satchel } from './holdings.tsx';
import { Hud } from './hud.tsx';
import { Banner, Bubble, Confirm } from './notices.tsx';
import { End, Result, Tale } from './outcomes.tsx';
import { Options, Outset } from './outset.tsx';
import { RouteDock, RouteMap } from './route-map.tsx';
import { RunDock, RunMap } from './run-map.tsx';
import { Strip } from './strip.tsx';
import { isArriving, type PanelName } from './ui.ts';
import { Wardrobe } from './wardrobe.tsx';

function StepCard() {
  const { book, state } = useGuide();
  const { step } = state;
  switch (step.type) {
    case 'outset':
      return <Outset />;
    case 'map':
      return book.map.shape === 'run' ? <RunDock run={book.map} /> : <RouteDock route={book.map} />;
    case 'briefing':
      return <Briefing step={step} />;
    case 'result':
      return <Result step={step} />;
    case 'shop':
      return <Shop step={step} />;
    case 'choose':
      return <Choose step={step} />;
    case 'event':
      return <Encounter step={step} />;
    case 'tale':
      return <Tale step={step} />;
    case 'end':
      return <End step={step} />;
    case 'board':
      return null;
  }
}

function Land() {
  const { book, state } = useGuide();
  if (state.step.type === 'outset') return null;
  return book.map.shape === 'run' ? <RunMap run={book.map} /> : <RouteMap route={book.map} />;
}

function OpenPanel({ name }: { name: PanelName }) {
  const { shell, say } = useGuide();
  if (name === 'giveUp' || name === 'redeal' || name === 'finish') return <Confirm type={name} />;
  if (name !== 'options') {
    const Holding = { satchel: Satchel, museum: Museum, deeds: Deeds, wardrobe: Wardrobe }[name];
    return <Holding />;
  }
  return (
    <Sheet shell={shell} title={say('journey.options.title')}>
      <Options />
    </Sheet>
  );
}

/** Where the keyboard starts on a screen, best first. */
const FIRST_STOPS = ['.main', '.prize:enabled', 'button.ahead', '.stand button:enabled'];

/** Gives the focus to the way on when the screen changes, and whenever it has strayed from what is in front. */
function useFront(name: string | undefined) {
  const ref = useRef<HTMLDivElement>(null);
  const named = useRef<string | undefined>(undefined);
  useEffect(() => {
    const front = ref.current;
    if (!front || !name || (name === named.current && front.contains(document.activeElement))) return;
    named.current = name;
    const first = FIRST_STOPS.map((selector) => front.querySelector<HTMLElement>(selector)).find(Boolean);
    first?.focus({ preventScroll: true });
  });
  return ref;
}

export function JourneyScreen(props: GuideProps) {
  const guide = guideFor(props);
  const { state, ui, app } = guide;
  const { step, match, visit } = state;
  const isPlaying = match !== undefined && !ui.isSettled;
  // News waits until the result has been read, and then comes before anything else.
  const news = match ? undefined : state.news[0];
  const lesson = (step.type === 'result' && isPlaying) || ui.panel ? undefined : lessonNow(guide);
  const stepName = [step.type, visit?.at, visit?.block].join(' ');
  const frontName = news ? `news ${state.news.length}` : stepName;
  const front = useFront(isPlaying || ui.panel || app.sheets.length > 0 ? undefined : frontName);
  // Each board opens whole, however far in the last was zoomed.
  useEffect(() => guide.shell.send('camera', ZOOM_OUT), [match?.serial]);
  const scope = (isFront: boolean) => (isFront ? { ref: front, onKeyDown: keepFocusInside } : { 'aria-hidden': true });
  return (
    <GuideContext.Provider value={guide}>
      <div class={`journey ${guide.book.map.shape}`} data-step={isPlaying ? 'board' : step.type}>
        {isPlaying ? (
          <div key="board">
            <Strip viewport={props.moment.viewport} />
            {lesson && <Bubble key={lesson.id} lesson={lesson} />}
          </div>
        ) : (
          <div key="land" class={isArriving(guide) ? 'land arriving' : 'land'} {...scope(!news && !ui.panel)}>
            {!match && <Land />}
            {(!news || step.type === 'map') && <StepCard key={stepName} />}
            {!match && <Hud />}
            {lesson && <Bubble key={lesson.id} lesson={lesson} />}
          </div>
        )}
        {news && (
          <div {...scope(!ui.panel)}>
            <Banner key={frontName} news={news} />
          </div>
        )}
        {ui.panel && <OpenPanel key={ui.panel} name={ui.panel} />}
      </div>
    </GuideContext.Provider>
  );
}

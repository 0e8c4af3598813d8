// Puts a journey on the page: its map or its board, the card for the step it is at, and whatever is open over them.
import { useEffect, useRef } from 'preact/hooks';
import { ZOOM_OUT } from '../../../player/screens/board-screen.tsx';
import { behind, useReturningFocus } from '../../../player/screens/focus.ts';
import { keepFocusInside, Sheet } from '../../../player/screens/parts.tsx';
import { lessonNow } from '../rules/queries.ts';
import { Briefing } from './briefing.tsx';
import { Choose, Encounter, Shop, Stall } from './choice-cards.tsx';
import { Deeds, Museum, Satchel } from './collections.tsx';
import { Hud } from './hud.tsx';
import { Banner, Bubble } from './notices.tsx';
import { End, Result, Tale } from './outcomes.tsx';
import { Options, Outset } from './outset.tsx';
import { RouteDock, RouteMap } from './route-map.tsx';
import { RunDock, RunMap } from './run-map.tsx';
import { GuideContext, type GuideProps, guideFor, useGuide } from './screen-context.ts';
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
  if (name !== 'options') {
    const Holding = { satchel: Satchel, museum: Museum, deeds: Deeds, wardrobe: Wardrobe, stall: Stall }[name];
    return <Holding />;
  }
  return (
    <Sheet shell={shell} title={say('journey.options.title')}>
      <Options />
    </Sheet>
  );
}

/** Where the keyboard starts on a screen, best first. */
const FIRST_STOPS = ['.main', '.prize:enabled', 'button.ahead', '.stand button:enabled', '.sheet'];

/** Gives the focus to the way on when the step changes, and whenever it has strayed from what is in front. */
function useFront(isWanted: boolean, stepName: string) {
  const ref = useRef<HTMLDivElement>(null);
  const named = useRef('');
  useEffect(() => {
    const front = ref.current?.querySelector('.front');
    if (!front || !isWanted || (stepName === named.current && front.contains(document.activeElement))) return;
    named.current = stepName;
    const first = FIRST_STOPS.map((selector) => front.querySelector<HTMLElement>(selector)).find(Boolean);
    first?.focus({ preventScroll: true });
  });
  return ref;
}

/** Only the layer in front takes the keyboard, or is read out. */
const layer = (isFront: boolean, classes = '') =>
  isFront ? { class: `front ${classes}`, onKeyDown: keepFocusInside } : { class: classes, ...behind(true) };

export function JourneyScreen(props: GuideProps) {
  const guide = guideFor(props);
  const { state, ui, app } = guide;
  const { step, match, visit } = state;
  const isPlaying = match !== undefined && !ui.isSettled;
  // News waits until the result has been read, and then comes before anything else.
  const news = match ? undefined : state.news[0];
  const lesson = (step.type === 'result' && isPlaying) || ui.panel || app.play?.coaching ? undefined : lessonNow(guide);
  const stepName = [step.type, visit?.at, visit?.block].join(' ');
  const root = useFront(app.sheets.length === 0, stepName);
  useReturningFocus(ui.panel !== undefined);
  // Each board opens whole, however far in the last was zoomed.
  useEffect(() => guide.shell.send('camera', ZOOM_OUT), [match?.serial]);
  return (
    <GuideContext.Provider value={guide}>
      <div class={`journey ${guide.book.map.shape}`} ref={root} data-step={isPlaying ? 'board' : step.type}>
        {isPlaying ? (
          <div key="board">
            <Strip viewport={props.moment.viewport} />
            {lesson && <Bubble key={lesson.id} lesson={lesson} />}
          </div>
        ) : (
          <div
            key="land"
            {...layer(!news && !ui.panel, `land ${isArriving(guide) ? 'arriving' : ''} ${lesson ? 'tipped' : ''}`)}
          >
            {step.type !== 'map' && <h1 class="unseen">{guide.say('game.title')}</h1>}
            {!match && <Land />}
            {(!news || step.type === 'map') && <StepCard key={stepName} />}
            {!match && <Hud />}
            {lesson && <Bubble key={lesson.id} lesson={lesson} />}
          </div>
        )}
        {news && (
          <div {...layer(!ui.panel)}>
            <Banner key={state.news.length} news={news} />
          </div>
        )}
        {ui.panel && (
          <div {...layer(true)}>
            <OpenPanel key={ui.panel} name={ui.panel} />
          </div>
        )}
      </div>
    </GuideContext.Provider>
  );
}

// The page of a game with a tabletop: it gives the game a canvas, screens, storage and sound.
import { render } from 'preact';
import type { Say } from '../../core/phrase.ts';
import { createEngine, type Engine, type Frame } from '../../stage/engine/engine.ts';
import { Painter } from '../../stage/painter.ts';
import { EMPTY_SCENE } from '../../stage/scene.ts';
import { currentBeat, isStill, posesOf } from '../../stage/stage.ts';
import { createGame, type Environment, worldOf } from '../game.ts';
import type { GameData } from '../game-data.ts';
import { layoutFor } from '../layout.ts';
import { cameraOf } from '../making-way.ts';
import { leaveBoard } from '../open-board.ts';
import { withFixed } from '../progress.ts';
import { Autosave } from '../saves/autosave.ts';
import { profileToSave } from '../saves/boards.ts';
import { Screens } from '../screens/screens.tsx';
import type { Shell } from '../screens/shell.ts';
import { momentOf } from '../stage-updates.ts';
import type { AppState } from '../state.ts';
import { clockOf, type PageHooks } from '../system.ts';
import type { AnyTabletop } from '../tabletop.ts';
import { pickLanguage, speaker } from '../words.ts';
import type { Playing } from '../world.ts';
import { Access } from './access.ts';
import { earlyTouch } from './early-touch.ts';
import { Gallery } from './pictures.ts';
import { reducedEffects } from './reduced-effects.ts';
import { guardTaps } from './tap-guard.ts';
import { artIn, Theme } from './theme.ts';
import { addElement, deviceLanguage, loadFonts, speakIn, tokensOf } from './window.ts';

const RETRY_MS = 300;

function paint(painter: Painter, { play, size }: AppState, frame: Frame): void {
  const { area } = layoutFor(size);
  const { zoom = 1, x = 0, y = 0 } = play ? cameraOf(play, area) : {};
  const camera = { zoom, x: area.x + x, y: area.y + y };
  painter.paint(
    frame,
    play && !play.handover ? posesOf(play.stage) : EMPTY_SCENE.pieces,
    play?.stage.scene.unit ?? 1,
    camera,
    play?.stage.scene.pieces,
  );
}

/** Everything that the screens show. They are not rendered again in a frame that only moves pieces. */
const shownOf = ({ play, ...state }: AppState): unknown[] => [
  ...[state.screen, state.sheets, state.size, state.profile, state.settings, state.toast, state.trouble],
  ...(play ? [play.table, play.ui, play.camera, play.stage.scene, currentBeat(play.stage), isStill(play.stage)] : [0]),
  ...[play?.handover, play?.scale, play?.coaching, Math.ceil((play?.deadline?.left ?? 0) / 1000)],
];

function hostOf(data: GameData, autosave: Autosave): Environment {
  const stored = autosave.load();
  const motion = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'less' : 'full';
  const settings = { language: deviceLanguage(data).code, motion, ...stored.settings };
  return { ...stored, settings, seed: crypto.getRandomValues(new Uint32Array(5)).join('-') };
}

/** A fault in a game's own code would otherwise freeze the page. It leads back to the title, with the save intact. */
function keepRunning(engine: Engine<AppState>): void {
  engine.run().catch((error) => {
    setTimeout(() => keepRunning(engine), RETRY_MS);
    engine.apply((state) => ({ ...leaveBoard(state, 'title'), trouble: 'fault' }));
    throw error;
  });
}

export function startPage(data: GameData, plain: AnyTabletop, given: readonly PageHooks[]): Promise<void> {
  const systems = [reducedEffects(), earlyTouch(), ...given];
  const fixed = { ...plain, options: withFixed(plain.options, data.options) };
  const tabletop = systems.reduce<AnyTabletop>((made, hooks) => hooks.tabletop?.(made) ?? made, fixed);
  const root = addElement(document.body, 'div', 'app');
  const backdrop = addElement(root, 'div', 'backdrop');
  const canvas = addElement(root, 'canvas', 'canvas');
  const screens = addElement(root, 'main', 'screens');
  canvas.setAttribute('aria-hidden', 'true');

  let language = data.languages[0];
  const plainly: Say = (phrase) => speaker(language)(phrase);
  const say = systems.reduce((made, hooks) => hooks.say?.(made) ?? made, plainly);

  return loadFonts().then(() => {
    const gallery = new Gallery(data.pictures, systems.find(({ loaded }) => loaded)?.loaded);
    const plainArt = { picture: gallery.picture, token: tokensOf(document.documentElement), say };
    const theme = new Theme(data, plainArt, backdrop);
    const { art } = theme;
    const autosave = new Autosave(data, tabletop);
    const painter = new Painter((name) => tabletop.board.face(name, art));
    const device: Environment = {
      ...hostOf(data, autosave),
      paint(state, frame) {
        paint(painter, state, frame);
        if (!state.play || isStill(state.play.stage)) gallery.loadNext();
      },
    };
    const host = systems.reduce((made, hooks) => hooks.host?.(made) ?? made, device);
    const game = systems.reduce((made, hooks) => hooks.game?.(made) ?? made, createGame(data, tabletop, host));
    const engine = createEngine({ game, clock: clockOf(systems), canvas, width: 1, height: 1 });
    const world = worldOf(data, tabletop, engine);
    const shell: Shell = {
      data,
      tabletop,
      art,
      say,
      input: engine.input,
      send: (name, payload) => engine.input.send(name, payload),
      today: world.today,
      momentOf: (state) => momentOf(world, state as Playing),
      artIn: (dress) => artIn(plainArt, () => dress),
      artEdition: () => gallery.edition,
      profileToSave,
      systems,
      doubtfulSave: autosave.claim.doubtful,
      playLog: () => autosave.recorder.read(),
      erasePlayLog: () => autosave.recorder.erase(),
    };

    const access = new Access({ root, backdrop, canvas, screens }, engine, shell, host.settings);
    let shown: unknown[] = [];
    let heard: AppState['cues'] = [];
    const show = (): void => {
      const state = engine.state as unknown as AppState;
      const chosen = pickLanguage(data.languages, [state.settings.language]);
      if (chosen !== language || shown.length === 0) {
        language = chosen;
        speakIn(language);
        painter.forget();
      }
      access.follow(state);
      const next = shownOf(state);
      if (next.some((part, index) => part !== shown[index])) {
        if (theme.wear(systems.map((hooks) => hooks.dress?.(state)).find(Boolean))) painter.forget();
        render(<Screens shell={shell} state={state} />, screens);
        for (const hooks of systems) hooks.shown?.(state);
      }
      shown = next;
      if (state.cues === heard) return;
      heard = state.cues;
      for (const { sound } of heard) if (sound && state.settings.sound === 'on') tabletop.sound?.(sound);
    };

    // A phone may throw canvases away while the page is hidden, and a resize there and back wipes one unnoticed.
    for (const type of ['visibilitychange', 'contextrestored', 'resize']) {
      window.addEventListener(type, () => painter.forget(), true);
    }
    return engine.initialize().then(() => {
      // Saving subscribes first, so that whatever is earned is stored before it is shown.
      autosave.follow(engine, world);
      engine.subscribe(show);
      show();
      guardTaps(root, screens);
      const refresh = (): void => {
        shown = [null];
        show();
      };
      const repaint = (): void => painter.forget();
      gallery.onLate = () => {
        repaint();
        refresh();
      };
      for (const hooks of systems) hooks.start?.({ engine, shell, world, root, refresh, repaint });
      keepRunning(engine);
    });
  });
}

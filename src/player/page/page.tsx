// The page of a game with a tabletop: it gives the game a canvas, screens, storage and sound.
import type { Say } from '../../core/phrase.ts';
import { createEngine, type Engine, type Frame } from '../../stage/engine/engine.ts';
import { Painter } from '../../stage/painter.ts';
import { EMPTY_SCENE } from '../../stage/scene.ts';
import { posesOf } from '../../stage/stage.ts';
import type { Surface } from '../debug-surface.ts';
import { createGame, type Environment, worldOf } from '../game.ts';
import type { GameData } from '../game-data.ts';
import { layoutFor } from '../layout.ts';
import { cameraOf } from '../making-way.ts';
import { leaveBoard } from '../open-board.ts';
import { withFixed } from '../progress.ts';
import { Autosave } from '../saves/autosave.ts';
import { profileToSave } from '../saves/boards.ts';
import type { Shell } from '../screens/shell.ts';
import { momentOf } from '../stage-updates.ts';
import type { AppState } from '../state.ts';
import { clockOf, type PageHooks } from '../system.ts';
import type { AnyTabletop } from '../tabletop.ts';
import { speaker } from '../words.ts';
import type { Playing } from '../world.ts';
import { Access } from './access.ts';
import { Gallery } from './pictures.ts';
import { Presenter } from './presenter.tsx';
import { reducedEffects } from './reduced-effects.ts';
import { Slices } from './slices.ts';
import { guardTaps } from './tap-guard.ts';
import { artIn, Theme } from './theme.ts';
import { addElement, deviceLanguage, loadFonts, tokensOf } from './window.ts';

const RETRY_MS = 300;
/** Reading a picture takes a slow phone several frames, so none is read ahead of need this soon after any input. */
const QUIET_MS = 1000;

function paint(painter: Painter, { play, size }: AppState, frame: Frame): void {
  const { area } = layoutFor(size);
  const { zoom = 1, x = 0, y = 0 } = play ? cameraOf(play) : {};
  const camera = { zoom, x: area.x + x, y: area.y + y };
  painter.paint(
    frame,
    play && !play.handover ? posesOf(play.stage) : EMPTY_SCENE.pieces,
    play?.stage.scene.unit ?? 1,
    camera,
    play?.stage.scene.pieces,
  );
}

function hostOf(data: GameData, autosave: Autosave): Environment {
  const stored = autosave.load();
  const motion = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'less' : 'full';
  const settings = { language: deviceLanguage(data).code, motion, ...stored.settings };
  return { ...stored, settings, asksFirst: true, seed: crypto.getRandomValues(new Uint32Array(5)).join('-') };
}

/** A fault in a game's own code would otherwise freeze the page. It leads back to the title, with the save intact. */
function recover(engine: Engine<AppState>, error: unknown): never {
  engine.apply((state) => ({ ...leaveBoard(state, 'title'), trouble: 'fault' }));
  throw error;
}

function keepRunning(engine: Engine<AppState>): void {
  engine.run().catch((error) => {
    setTimeout(() => keepRunning(engine), RETRY_MS);
    recover(engine, error);
  });
}

export function startPage(data: GameData, plain: AnyTabletop, given: readonly PageHooks[]): Promise<void> {
  const systems = [reducedEffects(), ...given];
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
    const painter = new Painter(
      (name) => tabletop.board.face(name, art),
      () => gallery.misses,
    );
    const slices = new Slices((error) => recover(engine, error));
    let quietFrom = 0;
    const device: Environment = {
      ...hostOf(data, autosave),
      paint(state, frame) {
        paint(painter, state, frame);
        if (engine.input.actions.length > 0) quietFrom = frame.time + QUIET_MS;
        if (!painter.isPrepared) slices.ifSpare(() => painter.prepareNext());
        else if (!gallery.isAllBegun && frame.time >= quietFrom) slices.ifSpare(() => gallery.loadNext());
      },
    };
    const host = systems.reduce((made, hooks) => hooks.host?.(made) ?? made, device);
    const game = systems.reduce((made, hooks) => hooks.game?.(made) ?? made, createGame(data, tabletop, host));
    const around = (follow: () => void): void => slices.frame(follow);
    const engine: Engine<AppState, Surface> = createEngine({
      game,
      clock: clockOf(systems),
      canvas,
      around,
      width: 1,
      height: 1,
    });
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
    const presenter = new Presenter({ shell, systems, screens, access, theme, painter, slices }, (chosen) => {
      language = chosen;
    });
    const show = (): void => presenter.follow(engine.state as unknown as AppState);

    // A phone may throw canvases away while the page is hidden, and a resize there and back wipes one unnoticed.
    for (const type of ['visibilitychange', 'contextrestored', 'resize']) {
      window.addEventListener(type, () => painter.forget(), true);
    }
    return engine.initialize().then(() => {
      // Saving subscribes first, so that a move is stored before the screens show it.
      autosave.follow(engine, world, (save) => (slices.isInFrame ? slices.afterPaint(save) : save()));
      engine.subscribe(show);
      show();
      guardTaps(root, screens);
      const refresh = (): void => {
        presenter.forget();
        show();
      };
      const repaint = (): void => painter.forget();
      gallery.onLate = () => {
        painter.forgetUnfinished();
        refresh();
      };
      for (const hooks of systems) hooks.start?.({ engine, shell, world, root, refresh, repaint });
      keepRunning(engine);
    });
  });
}

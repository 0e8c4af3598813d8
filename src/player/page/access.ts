// Fits a game's page to its player and their device: colours, the size of controls, notches, speech and the Back button.
import { clamp } from '../../core/numbers.ts';
import type { Engine } from '../../stage/engine/engine.ts';
import { enlargementFor, layoutFor } from '../layout.ts';
import type { Shell } from '../screens/shell.ts';
import type { Settings } from '../settings.ts';
import type { AppState } from '../state.ts';
import { Announcer } from './announcer.ts';
import { BackButton } from './back-button.ts';
import { addElement, addVoice, followColours, pixelRatioFor, place, safeBox, wearColours } from './window.ts';

const SCALES: Record<string, number> = { large: 1.125, largest: 1.25 };
/** The screens are never enlarged so far that less than this is left across or down. */
const LEAST_SIDE = 288;

interface Layers {
  readonly root: HTMLElement;
  readonly backdrop: HTMLElement;
  readonly canvas: HTMLElement;
  readonly screens: HTMLElement;
}

/** Focus rings are for the keyboard, and old browsers cannot tell for themselves. */
function noteKeyboardUse(root: HTMLElement): void {
  for (const type of ['keydown', 'mousedown', 'touchstart']) {
    window.addEventListener(type, () => root.classList.toggle('keyed', type === 'keydown'), true);
  }
}

export class Access<Surface> {
  private readonly announcer: Announcer;
  private readonly back = new BackButton(() => this.close());
  /** A patch of the game's own table colour under the board, for colour modes in which its pieces would be hard to see. */
  private readonly mat: HTMLElement;
  private state?: AppState;

  /** This gives the engine its size, so it must be made before the game begins. */
  constructor(
    private readonly layers: Layers,
    private readonly engine: Engine<AppState, Surface>,
    private readonly shell: Shell,
    private settings: Settings = {},
  ) {
    this.announcer = new Announcer(addVoice(layers.root), shell.say);
    this.mat = addElement(layers.backdrop, 'div', 'mat');
    layers.backdrop.classList.add('matted');
    noteKeyboardUse(layers.root);
    this.fit();
    window.addEventListener('resize', () => this.fit());
    // A new settings object, even an equal one, makes the page draw everything again.
    followColours(() => engine.apply((state) => ({ ...state, settings: { ...state.settings } })));
  }

  /** Called in every frame, before the screens are rendered. */
  follow(state: AppState): void {
    const before = this.state;
    const { settings, play, sheets, screen } = state;
    this.state = state;
    if (settings !== before?.settings) {
      const isResized = settings.size !== this.settings.size;
      this.settings = settings;
      wearColours(settings.colours);
      if (isResized) this.fit();
    }
    const isBare = !play || play.handover === true;
    if (this.mat.hidden !== isBare) this.mat.hidden = isBare;
    this.announcer.follow(state);
    // An open board gets one more history entry, so that Back can close a tray or a panel of its own.
    this.back.expect(sheets.length + (play ? 2 : Number(screen !== 'title')));
  }

  private close(): void {
    const { state, shell } = this;
    const tray = this.layers.screens.querySelector<HTMLElement>('.tray-veil');
    if (!state || (state.screen === 'title' && state.sheets.length === 0)) return;
    if (tray && state.sheets.length === 0) tray.click();
    else if (this.isBoardBare(state)) shell.send('screen', 'title');
    else shell.send('back');
  }

  /** Escape would open the menu here. Back must lead out instead, or it would go round for ever. */
  private isBoardBare(state: AppState): boolean {
    const { play, sheets } = state;
    if (!play || play.watching || play.remote || sheets.length > 0) return false;
    const { board } = play.tabletop;
    return !board.read({ type: 'action', name: 'back' }, this.shell.momentOf(state));
  }

  private fit(): void {
    const { root, canvas, screens } = this.layers;
    const box = safeBox(root);
    const room = Math.min(box.width, box.height) / LEAST_SIDE;
    const scale = clamp((SCALES[this.settings.size] || 1) * enlargementFor(box), 1, room);
    const size = { width: box.width / scale, height: box.height / scale };
    const { area } = layoutFor(size);
    place(canvas, box);
    place(screens, { ...box, ...size });
    screens.style.transform = scale > 1 ? `scale(${scale})` : '';
    screens.style.setProperty('--height', `${size.height}px`);
    const [x, y] = [box.x + area.x * scale, box.y + area.y * scale];
    place(this.mat, { x, y, width: area.width * scale, height: area.height * scale });
    this.engine.resize(size.width, size.height, scale * pixelRatioFor(box.width, box.height));
  }
}

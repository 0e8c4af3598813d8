// The scene of a game in Plus: the camera between cells, tweens, and a background that rules can change.
import { phrase } from '../../../../core/phrase.ts';
import type { Face } from '../../../../stage/faces.ts';
import {
  EMPTY_SCENE,
  type Point,
  type Pose,
  pose,
  type Scene,
  type Target,
  type Viewport,
} from '../../../../stage/scene.ts';
import { settingsIn } from '../../rules/plus/rules.ts';
import type { Plus } from '../../rules/runtime/catalogue.ts';
import { Plan } from '../../rules/runtime/plan.ts';
import type { Program } from '../../rules/runtime/program.ts';
import type { Region } from '../../rules/runtime/snapshot.ts';
import type { State } from '../../rules/state.ts';
import { type Placing, slotOf } from '../pieces.ts';
import { fit } from '../scene.ts';
import { viewOf } from '../sprites.ts';
import { PiecesOrStrips } from '../strips.ts';
import { setback } from './motion.ts';
import { isInMenu, type PlusUi } from './ui.ts';

/** The name of a face of one colour begins with this. No object's name has a space. */
const FILL = 'fill ';
/** With more cells than this, arrow keys would be no way to reach one. */
const MOST_TARGETS = 600;

export class PlusScenes {
  private readonly pieces: PiecesOrStrips;
  private readonly players: number[];

  constructor(
    private readonly program: Program,
    private readonly plus: Plus,
  ) {
    this.pieces = new PiecesOrStrips(program.catalogue);
    const { members } = new Plan(program);
    this.players = ([] as number[]).concat(...program.player.planes.map((plane) => members[plane]));
  }

  /** A game of the mouse gives the arrow buttons' room to the board, unless the level has a player for them to move. */
  hasPad({ restartPoint: { board } }: State): boolean {
    const { mouse, noKeyboard } = this.plus;
    if (mouse.press === undefined) return true;
    return !noKeyboard && board.words.some((number, at) => at % 3 === 0 && this.players.includes(number));
  }

  /** The cells in view, which may begin in the middle of one, and where they lie. */
  layOut(state: State, viewport: Viewport, ui: PlusUi): { view: Region; placing: Placing } {
    const view = { ...viewOf(settingsIn(this.program.catalogue, state), state), ...ui.corner };
    return { view, placing: fit(view, viewport, this.plus.spriteSize, this.hasPad(state)) };
  }

  face(name: string): Face {
    if (!name.startsWith(FILL)) return this.pieces.face(name);
    return {
      width: this.plus.spriteSize,
      height: this.plus.spriteSize,
      crisp: true,
      draw(context) {
        context.fillStyle = name.slice(FILL.length);
        context.fillRect(-this.width / 2, -this.height / 2, this.width, this.height);
      },
    };
  }

  scene(state: State, viewport: Viewport, ui: PlusUi): Scene {
    if (state.message !== undefined || state.board.width === 0 || isInMenu(state, ui)) return EMPTY_SCENE;
    const { pixelRatio } = viewport;
    const { view, placing } = this.layOut(state, viewport, ui);
    const { cell, left, top } = placing;
    const [x, y] = [Math.floor(view.x), Math.floor(view.y)];
    const region = { x, y, width: view.width + Number(view.x > x), height: view.height + Number(view.y > y) };
    const shifted = { cell, left: left - Math.round((view.x - x) * cell), top: top - Math.round((view.y - y) * cell) };
    const pieces = this.pieces.of(state.board, region, shifted, pixelRatio);
    this.slide(pieces, region, ui, cell, pixelRatio);
    this.frame(pieces, state, view, placing, pixelRatio);
    const targets = this.players.length === 0 || this.plus.noKeyboard ? targetsOf(view, placing, pixelRatio) : [];
    return { unit: cell / this.plus.spriteSize / pixelRatio, pieces, targets };
  }

  private slide(pieces: Map<string, Pose>, corner: Point, { slides, rest }: PlusUi, cell: number, ratio: number): void {
    const amount = this.plus.tween ? setback(this.plus.tween, rest) : 0;
    const way = Math.round(amount * cell) / ratio;
    const resting = slides.length > 0 ? new Map(pieces) : pieces;
    for (const { layer, x, y, back } of slides) {
      const alpha = back.x === 0 && back.y === 0 ? 1 - amount : 1;
      for (
        let slot = slotOf(layer, x - corner.x, y - corner.y), piece = resting.get(slot);
        piece;
        piece = resting.get(slot)
      ) {
        pieces.set(slot, { ...piece, x: piece.x + back.x * way, y: piece.y + back.y * way, alpha });
        slot += '+';
      }
    }
  }

  /** Lays down a background that rules have changed, and hides what sticks out of a camera's view. */
  private frame(
    pieces: Map<string, Pose>,
    state: State,
    view: Region,
    { cell, left, top }: Placing,
    ratio: number,
  ): void {
    const { catalogue } = this.program;
    const { backgroundColour, flickScreen, zoomScreen, smoothScreen } = settingsIn(catalogue, state);
    const face = FILL + solid(backgroundColour);
    const fill = (id: string, layer: number, x: number, y: number, width: number, height: number): void => {
      const centre = [left + (x + width / 2) * cell, top + (y + height / 2) * cell];
      pieces.set(
        id,
        pose(face, centre[0] / ratio, centre[1] / ratio, { layer, scale: height, stretch: width / height }),
      );
    };
    const { width, height } = view;
    if (backgroundColour !== catalogue.metadata.backgroundColour) fill('ground', -1, 0, 0, width, height);
    if (!smoothScreen && !(this.plus.tween && (flickScreen || zoomScreen))) return;
    const above = catalogue.objects.length;
    fill('above', above, -1, -1, width + 2, 1);
    fill('below', above, -1, height, width + 2, 1);
    fill('left', above, -1, 0, 1, height);
    fill('right', above, width, 0, 1, height);
  }
}

/** A colour without its opacity. There is nothing behind a background to show through. */
export const solid = (colour: string): string => (/^#[\da-f]{6}/.test(colour) ? colour.slice(0, 7) : '#000000');

/** In a game with no player, the keyboard and screen readers reach each cell as a button. */
function targetsOf({ width, height }: Region, { cell, left, top }: Placing, ratio: number): Target[] {
  return Array.from({ length: width * height <= MOST_TARGETS ? width * height : 0 }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const label = phrase('puzzlescript.place', { row: y + 1, column: x + 1 });
    const size = cell / ratio;
    return { id: `${x} ${y}`, label, x: left / ratio + x * size, y: top / ratio + y * size, width: size, height: size };
  });
}

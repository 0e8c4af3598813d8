// The board at rest, and the view's own state.
import { type Phrase, phrase, type Wording } from '../../../core/phrase.ts';
import type { Point, Pose, Scene, Target, Viewport } from '../../../stage/scene.ts';
import { describePiece, isPiece, isSolid } from '../rules/piece.ts';
import { squaresOf } from '../rules/plans.ts';
import type { Seen, Swap } from '../rules/state.ts';
import type { Content, Shown } from './content.ts';
import { fillsSquare, floorId, Grid, LAYERS, pieceId, poseAt } from './grid.ts';
import { CURSOR, frameFace } from './names.ts';

export interface Ui {
  readonly selected?: number;
  /** The piece under the finger, and how far it has been pulled, in squares. */
  readonly held?: { readonly square: number; readonly pull: Point };
  /** The boon that is waiting for a square. */
  readonly aiming?: string;
  /** The swap that was last hinted at on this board, and when. */
  readonly hint?: { readonly swap: Swap; readonly time: number };
}

const FRAME_ID = 'frame';

/** A piece's pose, raised if it is selected or held. */
export function poseOf(grid: Grid, { selected, held }: Ui, square: number): Pose {
  const rest = grid.piece(grid.view.pieces[square], square);
  if (square !== selected && square !== held?.square) return rest;
  const pull = square === held?.square ? held.pull : { x: 0, y: 0 };
  const scale = fillsSquare(grid.view.pieces[square]) ? 1.04 : 1.12;
  const layer = LAYERS.lifted + (square === held?.square ? 0.5 : 0);
  return { ...rest, x: rest.x + pull.x * grid.unit, y: rest.y + pull.y * grid.unit, scale, layer };
}

function nameOf(content: Content, view: Seen, square: number): Wording {
  if (!isPiece(view.pieces[square])) return phrase('match.square.vacant');
  const { kind, special, badge, cover, coverLayers } = describePiece(view.setup, view.pieces[square]);
  if (cover && isSolid(view.pieces[square]))
    return phrase('match.square.blocker', { name: phrase(content.covers[cover].name), count: coverLayers });
  let piece: Wording = phrase(kind ? content.kinds[kind].name : 'match.specials.prism');
  if (kind && special) piece = phrase('match.square.special', { piece, special: phrase(`match.specials.${special}`) });
  if (badge) piece = phrase('match.square.badge', { piece, badge: phrase(content.badges[badge].name) });
  if (cover)
    piece = phrase('match.square.cover', { piece, cover: phrase(content.covers[cover].name), count: coverLayers });
  return piece;
}

function labelOf(content: Content, view: Seen, square: number, fixtures: readonly Shown[]): Phrase {
  let piece = nameOf(content, view, square);
  for (const each of fixtures)
    if (each.square === square) piece = phrase('match.square.fixture', { piece, fixture: each.name });
  if (view.floor[square] > 0) piece = phrase('match.square.floor', { piece, count: view.floor[square] });
  return phrase('match.square.at', {
    piece,
    row: Math.floor(square / view.width) + 1,
    column: (square % view.width) + 1,
  });
}

export function sceneOf(content: Content, view: Seen, viewport: Viewport, ui: Ui): Scene {
  const grid = new Grid(view, viewport);
  const { unit } = grid;
  const pieces = new Map([[FRAME_ID, poseAt(frameFace(view), grid.centre, { layer: LAYERS.frame })]]);
  const targets: Target[] = [];
  const fixtures = content.machinery?.fixturesShown(view.setup) ?? [];
  for (const { fixture, square, face, turn } of fixtures) {
    const layer = fixture === 'conveyor' ? LAYERS.conveyor : LAYERS.fixture;
    pieces.set(fixture + square, poseAt(face, grid.at(square), { layer, turn }));
  }
  for (const square of squaresOf(view)) {
    const { x, y } = grid.at(square);
    if (view.floor[square] > 0) pieces.set(floorId(square), grid.floor(view.floor[square], square));
    if (isPiece(view.pieces[square])) pieces.set(pieceId(view.serials[square]), poseOf(grid, ui, square));
    const label = labelOf(content, view, square, fixtures);
    targets.push({
      id: String(square),
      label,
      selected: square === ui.selected,
      x: x - unit / 2,
      y: y - unit / 2,
      width: unit,
      height: unit,
    });
  }
  if (ui.selected !== undefined) pieces.set(CURSOR, grid.cursor(ui.selected));
  return { unit, pieces, targets };
}

// A piece, with all that it carries, is one small integer, so that a board is a list that is cheap to copy and scan.
//
//   bits   0-3    4       5       6-8       9-15    16-22   23-26
//          kind   INERT   FIXED   special   badge   cover   the cover's layers
//
// Badges and covers are counted from 1 in the setup's lists, and 0 is none. A blocker or an item is a cover with no
// piece beneath it, which is called a solid.
import type { CoverRule, Setup } from './setup.ts';

export type Piece = number;

export const KIND_BITS = 15;
/** The kind of a prism, a hole and an empty square. */
export const NO_KIND = 15;
/** It cannot be part of a match. */
export const INERT = 1 << 4;
/** It cannot be swapped and does not fall. Other pieces fall past it. */
export const FIXED = 1 << 5;
export const SPECIAL_BITS = 7 << 6;
export const BADGE_BITS = 127 << 9;
export const COVER_BITS = 2047 << 16;

export const HOLE: Piece = NO_KIND | INERT | FIXED;
/** A square between a clear and the fall that fills it. */
export const EMPTY: Piece = NO_KIND | INERT;

/** A square that no piece can reach for now. It acts as a hole, and only its floor tells it from one. */
export const VACANT: Piece = HOLE;

export const MOST_KINDS = 12;
export const MOST_BADGES = 127;
export const MOST_COVERS = 127;
export const MOST_COVER_LAYERS = 9;

export const PLAIN = 0;
export const ROW = 1;
export const COLUMN = 2;
export const BURST = 3;
export const DIAGONALS = 4;
export const PRISM = 5;
export const HOMING = 6;
/** The names of the specials, from `ROW` on. */
export const SPECIALS = ['row', 'column', 'burst', 'diagonals', 'prism', 'homing'] as const;
export type Special = (typeof SPECIALS)[number];

export const kindOf = (piece: Piece): number => piece & KIND_BITS;
export const specialOf = (piece: Piece): number => (piece >> 6) & 7;
export const badgeOf = (piece: Piece): number => (piece >> 9) & 127;
export const coverOf = (piece: Piece): number => (piece >> 16) & 127;
export const layersOf = (piece: Piece): number => piece >> 23;

export const isPiece = (piece: Piece): boolean => piece !== HOLE && piece !== EMPTY;
export const isCovered = (piece: Piece): boolean => (piece & COVER_BITS) !== 0;
export const countCovered = (pieces: readonly Piece[]): number => pieces.filter(isCovered).length;
export const isSolid = (piece: Piece): boolean => isCovered(piece) && (piece & (KIND_BITS | SPECIAL_BITS)) === NO_KIND;
/** A piece with no cover. */
export const isBare = (piece: Piece): boolean => isPiece(piece) && !isCovered(piece);

/** A piece that is neither special nor covered. */
export const isPlain = (piece: Piece): boolean => (piece & (INERT | SPECIAL_BITS | COVER_BITS)) === 0;

export const withKind = (piece: Piece, kind: number): Piece => (piece & ~KIND_BITS) | kind;
export const withBadge = (piece: Piece, badge: number): Piece => (piece & ~BADGE_BITS) | (badge << 9);

/** A prism gives up its kind. */
export const withSpecial = (piece: Piece, special: number): Piece =>
  (piece & ~SPECIAL_BITS) | (special << 6) | (special === PRISM ? NO_KIND | INERT : 0);

export const uncovered = (piece: Piece): Piece =>
  (piece & (KIND_BITS | SPECIAL_BITS | BADGE_BITS)) | (specialOf(piece) === PRISM ? INERT : 0);

export const withCover = (piece: Piece, cover: number, rule: CoverRule, layers = rule.layers): Piece =>
  (rule.sort ? NO_KIND : uncovered(piece)) |
  (rule.canMatch ? 0 : INERT) |
  (rule.canMove ? 0 : FIXED) |
  (cover << 16) |
  (layers << 23);

/** With `layers` fewer of its cover. */
export const peeled = (piece: Piece, layers: number): Piece =>
  layersOf(piece) > layers ? piece - (layers << 23) : uncovered(piece);

/** The lists along which a piece's numbers count. */
export type Names = Pick<Setup, 'kinds' | 'badges' | 'covers'>;

/** A piece in the names that content gives to things, with null for what it lacks. */
export const describePiece = ({ kinds, badges, covers }: Names, piece: Piece) => ({
  kind: kindOf(piece) === NO_KIND ? null : kinds[kindOf(piece)],
  special: specialOf(piece) === PLAIN ? null : SPECIALS[specialOf(piece) - 1],
  badge: badgeOf(piece) === 0 ? null : badges[badgeOf(piece) - 1].id,
  cover: coverOf(piece) === 0 ? null : covers[coverOf(piece) - 1].id,
  coverLayers: layersOf(piece),
});

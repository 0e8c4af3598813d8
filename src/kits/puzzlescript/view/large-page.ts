// A plain game that shows more cells at once than could each be a piece.
import type { GameData } from '../../../player/game-data.ts';
import type { Program } from '../rules/runtime/program.ts';
import page from './page.ts';
import { PiecesOrStrips } from './strips.ts';
import type { Content } from './tabletop.ts';

export default (data: GameData<Content>, program: Program) =>
  page(data, program, new PiecesOrStrips(program.catalogue));

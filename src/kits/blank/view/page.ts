// The game's own code is the whole tabletop.
import type { GameData } from '../../../player/game-data.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';

export default (data: GameData, own: AnyTabletop | ((data: GameData) => AnyTabletop)): AnyTabletop =>
  typeof own === 'function' ? own(data) : own;

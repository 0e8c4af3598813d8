// The exits, spawners, portals and conveyors of a plan, as they are shown and named.
import { phrase } from '../../../core/phrase.ts';
import { describePiece, type Names } from '../rules/piece.ts';
import type { Plan, Spawner } from '../rules/setup.ts';
import { filled } from '../rules/spawning.ts';
import type { Fixture, Shown } from './content.ts';
import { fixtureFace, lookFace } from './names.ts';

export const TURNS = { right: 0, down: 90, left: 180, up: 270 };

/** The face of what a spawner gives, with no kind unless it has chosen one. */
function giftOf(names: Names, spawner: Spawner): string {
  const look = describePiece(names, filled(names, 0, spawner));
  if (spawner.kind === undefined) look.kind = null;
  return look.kind || look.special || look.cover ? lookFace(look) : '';
}

export function fixturesShown(setup: Names & { readonly plan: Plan }): Shown[] {
  const shown: Shown[] = [];
  let number = 0;
  const show = (fixture: Fixture, square: number, detail?: string | number, way?: keyof typeof TURNS): void => {
    const name = phrase(`match.fixtures.${fixture}${way ? `.${way}` : ''}`, { number });
    shown.push({ fixture, square, face: fixtureFace(fixture, detail), turn: way ? TURNS[way] : 0, name });
  };
  for (const { square, exit, spawns, portalTo, conveyor } of setup.plan.marks ?? []) {
    if (conveyor) show('conveyor', square, '', conveyor);
    if (exit) show('exit', square);
    if (spawns) show('spawner', square, giftOf(setup, spawns));
    if (portalTo === undefined) continue;
    show('portalIn', square, ++number);
    show('portalOut', portalTo, number);
  }
  return shown;
}

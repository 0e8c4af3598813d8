// The page of a game with blockers, items, or more in a legend than covers and floor: the kit's usual page, with their code.
import type { GameData } from '../../../player/game-data.ts';
import { DIVERSIONS } from '../rules/diversions.ts';
import type { MatchGame } from '../rules/verbs.ts';
import { type Content, FIXTURES, type Machinery } from './content.ts';
import { fixtureOf, onSquare } from './draw-fixtures.ts';
import { floorOf } from './draw-ground.ts';
import { drawSolid } from './draw-solids.ts';
import { faceOf } from './faces.ts';
import { fixturesShown } from './fixtures.ts';
import { Grid } from './grid.ts';
import matchTabletop from './page.ts';
import { conveyorSteps, flowSteps } from './plan-flow.ts';

export const MACHINERY: Machinery = {
  diversions: DIVERSIONS,
  fixturesShown,
  drawSolid,
  faceOf(content, [sort, ...parts], art) {
    const inner = (from: number) => faceOf(content, parts.slice(from).join('/'), art);
    if (sort === 'square') return onSquare(floorOf(content, art, 0), inner(0));
    const fixture = FIXTURES.find((name) => name === parts[0]) ?? 'exit';
    return fixtureOf(
      content,
      art,
      fixture,
      Number(parts[1]) || 1,
      fixture === 'spawner' && parts[1] ? inner(1) : undefined,
    );
  },
  stepsOf: (event, view, viewport) =>
    event.type === 'flow'
      ? flowSteps(new Grid(view, viewport), event.steps)
      : conveyorSteps(new Grid(view, viewport), event.journeys),
};

export default (data: GameData<Content>, game?: MatchGame) =>
  matchTabletop({ ...data, content: { ...data.content, machinery: MACHINERY } }, game);

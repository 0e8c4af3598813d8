// What a legend's letters may hold together, and what makes portals, conveyors and exits work.
import type { Report } from '../../../content/diagnostics.ts';
import type { Path, Thing } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import { aheadOf, downstreamOf, fixturesOf, NOWHERE } from '../rules/fixtures.ts';
import type { Plan } from '../rules/setup.ts';
import { coverIdOf, endsOf, isAtFoot, meaningsOf } from './drawn-plan.ts';
import type { Filled } from './legend.ts';
import { type Level, placeOf } from './level-schema.ts';

function faultOf(filled: Filled): [field: string, message: string] | undefined {
  const { kind, special, cover, blocker, item, layers } = filled;
  const solid = blocker ? 'blocker' : item && 'item';
  if ([cover, blocker, item].filter(Boolean).length > 1)
    return [solid as string, 'A square has one of "cover", "blocker" and "item" at most. Keep one.'];
  if (solid && (kind ?? special))
    return [
      kind ? 'kind' : 'special',
      `There is no piece where there is ${blocker ? 'a' : 'an'} ${solid}. Remove this.`,
    ];
  if (kind && special === 'prism') return ['kind', 'A prism has no kind. Remove this.'];
  if (layers && !cover && !blocker)
    return ['layers', 'Only a "cover" or a "blocker" has layers. For the floor, write "floor".'];
  return undefined;
}

/** Says whether every letter can be read. */
export function checkLegend({ value: { legend }, at }: Thing<Level>, report: Report): boolean {
  const faults: Array<[Path, string]> = [];
  for (const [sign, meaning] of Object.entries(legend)) {
    const { spawns, portalOut, portalIn, exit } = meaning;
    const [fault, spawned] = [faultOf(meaning), spawns && faultOf(spawns)];
    if (fault) faults.push([[sign, fault[0]], fault[1]]);
    if (spawned) faults.push([[sign, 'spawns', spawned[0]], spawned[1]]);
    if (spawns?.most && !coverIdOf(spawns))
      faults.push([[sign, 'spawns', 'most'], 'Only a cover, a blocker or an item is counted. Use "chance" instead.']);
    if (spawns && portalOut)
      faults.push([[sign, 'spawns'], 'Pieces come here from a portal, so it cannot be a spawner too.']);
    if (exit && portalIn)
      faults.push([[sign, 'exit'], 'An item would fall through this portal. Put the exit elsewhere.']);
  }
  for (const [path, message] of faults) report.error(at(['legend', ...path]), message);
  return faults.length === 0;
}

/** The first square from which a piece would fall for ever. */
function loopIn(plan: Plan): number | undefined {
  return fixturesOf(plan).portalFrom.find((start) => {
    let square = start;
    for (let steps = 0; steps <= plan.floor.length && square !== NOWHERE; steps++) square = downstreamOf(plan, square);
    return square !== NOWHERE;
  });
}

function checkPortals(thing: Thing<Level>, plan: Plan, report: Report): void {
  const meanings = meaningsOf(thing.value);
  for (const number of new Set(
    meanings.flatMap(({ portalIn, portalOut }) => [portalIn ?? [], portalOut ?? []].flat()),
  )) {
    const [ins, outs] = [endsOf(meanings, 'portalIn', number), endsOf(meanings, 'portalOut', number)];
    if (ins.length === outs.length) continue;
    const fault = `Portal ${number} has ${ins.length} "portalIn" and ${outs.length} "portalOut".`;
    report.error(placeOf(thing, ins[outs.length] ?? outs[ins.length]), `${fault} Draw as many of each.`);
    return;
  }
  const loop = loopIn(plan);
  if (loop !== undefined)
    report.error(
      placeOf(thing, loop),
      'A piece that goes through this portal falls back into it for ever. Move one end.',
    );
}

function checkConveyors(thing: Thing<Level>, plan: Plan, report: Report): void {
  const marks = (plan.marks ?? []).filter(({ conveyor }) => conveyor);
  const ahead = marks.map((mark) => aheadOf(plan, mark));
  const fork = marks.find(({ square }) => ahead.indexOf(square) !== ahead.lastIndexOf(square));
  const alone = fixturesOf(plan).conveyors.find((squares) => squares.length === 1);
  if (fork) report.error(placeOf(thing, fork.square), 'Two conveyors lead into this square. Turn one of them away.');
  else if (alone)
    report.error(placeOf(thing, alone[0]), 'A conveyor of one square carries nothing. Draw another where it points.');
}

function checkExits(thing: Thing<Level>, plan: Plan, report: Report): void {
  const meanings = meaningsOf(thing.value);
  for (const square of fixturesOf(plan).exits) {
    const { item, spawns } = meanings[square];
    const early = item ?? spawns?.item;
    if (early) report.error(placeOf(thing, square), `${quote(early)} starts on an exit. Put it higher up.`);
    else if (!isAtFoot(meanings, plan.width, square))
      report.error(
        placeOf(thing, square),
        'Items would fall past this exit. Put it on the lowest square of its column.',
      );
  }
}

export function checkFixtures(thing: Thing<Level>, plan: Plan, report: Report): void {
  for (const check of [checkPortals, checkConveyors, checkExits]) check(thing, plan, report);
}

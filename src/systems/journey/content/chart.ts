// A route as the studio's map shows it, with the field in which each stop's position is kept.
import type { Chart, Pin } from '../../../content/chart.ts';
import { byId, type Route, type Stop } from '../rules/book.ts';
import { fileOfLevel } from './assemble-route.ts';
import type { Making } from './making.ts';
import { chambers, stops } from './maps.ts';

export function chartOf(making: Making, route: Route): Chart {
  const { settings, all } = making.game;
  const fileOf = ({ id, beside }: Stop) => {
    if (beside !== undefined) return byId(all(chambers), id);
    return settings.value.route?.stops ? byId(all(stops), id) : fileOfLevel(making, id);
  };
  const pinOf = (stop: Stop, sign: string, after?: string): Pin => {
    const file = fileOf(stop);
    const kept = file
      ? { file: file.at().file, path: ['at'] }
      : { file: settings.at().file, path: [settings.id, 'route', 'positions', stop.id] };
    return { id: stop.id, name: stop.name, sign, at: stop.at, after, ...kept };
  };
  return {
    height: route.height,
    picture: route.map,
    ground: route.ground,
    pins: [
      ...route.stops.map((stop, index) => pinOf(stop, String(index + 1), route.stops[index - 1]?.id)),
      ...route.chambers.map((chamber) => pinOf(chamber, '', chamber.beside)),
    ],
    situation: { journey: true, poses: [['setStep', 'map']] },
  };
}

// The map that one of a game's systems offers. Each field is the position of a pin.

import { quote, titleFrom } from '../../../content/names.ts';
import type { Draft } from '../../build/draft.ts';
import { setField } from '../content-files.ts';
import { Refusal } from '../http.ts';
import type { MapAbout } from './about.ts';
import type { Gathered } from './view.ts';

/** In pixels: the longer side of a picture under the pins. */
const SIDE = 2048;

export async function gatherMap({ contributions, words, pictures }: Draft): Promise<Gathered<MapAbout>> {
  const chart = [...contributions.values()].find((each) => each.chart)?.chart;
  if (!chart) throw new Refusal(422, "The map cannot be drawn until the game's errors are mended.");
  const [picture, ground] = await Promise.all(
    [chart.picture, chart.ground].map((name) => name && pictures?.addressAt(name, SIDE)),
  );
  const { content } = words.sources;
  const namesake = (id: string) => [...content].find(([key]) => key.endsWith(`.${id}.name`))?.[1].line;
  const pins = chart.pins.map(({ id, name, sign, after }) => ({
    id,
    sign,
    after,
    name: String(content.get(name)?.line ?? namesake(id) ?? titleFrom(id)),
  }));
  return {
    file: '',
    fields: Object.fromEntries(chart.pins.map(({ id, at }) => [id, at])),
    about: { ...chart, picture, ground, pins },
    write(change, name, at) {
      const pin = chart.pins.find(({ id }) => id === name);
      if (!pin) throw new Refusal(404, `There is no ${quote(name)} on the map.`);
      setField(change, pin.file, pin.path, at);
    },
  };
}

// The port's pictures: the game's own, the kit's faces and the icons, each as a file that Godot can read.
import { Fault } from '../../../src/content/diagnostics.ts';
import { drawSvg, embedded } from '../../../src/content/drawing.ts';
import type { Picture } from '../../../src/content/kit.ts';
import { idFrom, quote } from '../../../src/content/names.ts';
import { own } from '../../../src/core/data.ts';
import { SPECIALS } from '../../../src/kits/match/rules/piece.ts';
import type { Content } from '../../../src/kits/match/view/content.ts';
import { LIGHTS } from '../../../src/kits/match/view/draw-lights.ts';
import { faceOf } from '../../../src/kits/match/view/faces.ts';
import { CURSOR, emblemFace, floorFace, lookFace } from '../../../src/kits/match/view/names.ts';
import { WHITE } from '../../../src/kits/match/view/paint.ts';
import * as SHELL_ICONS from '../../../src/player/icons.ts';
import type { Art } from '../../../src/stage/faces.ts';
import * as JOURNEY_ICONS from '../../../src/systems/journey/view/icons.ts';
import type { Exported, Files } from '../../../src/tools/package/port.ts';
import { namesAt, valuesAt } from './searching.ts';
import { contentsOf, type Sheet } from './sheet.ts';
import { pictureAt, svgOfFace } from './svg-canvas.ts';

/** Pixels to a square, which is twice the largest that a board has. Lights are blurs, and need fewer. */
const DETAIL = { piece: 184, light: 80 };
const ICON_SIDE = 96;
const SVG = 'image/svg+xml';

/** A file, and for a face its size in squares. */
interface Entry {
  file: string;
  width?: number;
  height?: number;
}

function wholeFaces(content: Content): string[] {
  const kinds = Object.keys(content.kinds);
  const specials = [undefined, ...SPECIALS.filter((special) => special !== 'prism' && special !== 'homing')];
  const lists = ['badges', 'boons', 'hardships', 'currencies'] as const;
  const colours = new Set([WHITE, ...kinds.map((kind) => content.kinds[kind].colour)]);
  return [
    ...kinds.flatMap((kind) => specials.map((special) => lookFace({ kind, special }))),
    lookFace({ special: 'prism' }),
    ...content.floor.map((_, layers) => floorFace(layers)),
    ...lists.flatMap((list) => Object.keys(content[list]).map((id) => emblemFace(list, id))),
    ...Object.keys(LIGHTS).flatMap((sort) => [...colours].map((colour) => `${sort}/${colour}`)),
    CURSOR,
  ];
}

/** Covers and badges are drawn with no piece under them, and laid over one in play. */
const overlays = ({ book }: Content): string[] => [
  ...book.covers.flatMap(({ id, layers }) =>
    Array.from({ length: layers }, (_, index) => lookFace({ cover: id, coverLayers: index + 1 })),
  ),
  ...book.badges.map(({ id }) => lookFace({ badge: id })),
];

export class Gallery {
  readonly entries: Record<string, Entry> = {};

  constructor(
    private readonly game: Exported<Content>,
    private readonly files: Files,
  ) {}

  /** An SVG is drawn with its longer side as given. Godot reads the other sorts as they are. */
  private async inPixels(name: string, picture: Picture, side?: number): Promise<Picture> {
    if (picture.type !== SVG) return picture;
    try {
      return { type: 'image/png', bytes: (await drawSvg(Buffer.from(picture.bytes).toString(), side)).png };
    } catch {
      throw new Fault(this.game.at(), `The ${quote(name)} SVG cannot be drawn for Godot. Save it as a PNG.`);
    }
  }

  async add(name: string, picture: Picture, side?: number, size: Partial<Entry> = {}): Promise<void> {
    const { type, bytes } = await this.inPixels(name, picture, side);
    const ending = type.replace('image/', '').replace('jpeg', 'jpg');
    const stem = `pictures/${idFrom(name.replace(/^picture\//, ''), 'picture')}`;
    let file = `${stem}.${ending}`;
    for (let number = 2; file in this.files; number++) file = `${stem}-${number}.${ending}`;
    this.files[file] = bytes;
    this.entries[name] = { file, ...size };
  }

  addSvg(name: string, svg: string, size?: Partial<Entry>): Promise<void> {
    return this.add(name, { type: SVG, bytes: Buffer.from(svg) }, undefined, size);
  }

  private pictureOf(name: string): Picture | undefined {
    const { data, report, at } = this.game;
    const address = own(data.pictures, name);
    const picture = address === undefined ? undefined : contentsOf(address);
    if (picture?.type === SVG && /<text[\s>]/.test(Buffer.from(picture.bytes).toString())) {
      report.error(at(), `The picture ${quote(name)} holds text, which cannot be drawn for Godot. Turn it into paths.`);
    }
    return picture;
  }

  async addPicture(name: string, side: number): Promise<void> {
    const picture = this.pictureOf(name);
    if (picture) await this.add(`picture/${name}`, picture, side);
  }

  /** The pictures that faces are made from. Each is drawn first, as the renderer fails on some SVGs within an SVG. */
  private async artOf(sheet: Sheet): Promise<Art> {
    const { data, report, at } = this.game;
    const { content } = data;
    const covers = Object.values(content.covers).flatMap(({ pictures = [] }) => pictures);
    const specials = valuesAt(content, 'specials').flatMap((named) => Object.values(named as Record<string, string>));
    const pictures = new Map<string, HTMLImageElement>();
    for (const name of [...namesAt(content, 'picture', 'prism'), ...covers, ...specials]) {
      const picture = this.pictureOf(name);
      if (picture?.type === 'image/webp') {
        const fault = `The picture ${quote(name)} is a WebP, which cannot be drawn on a board for Godot.`;
        report.error(at(), `${fault} Save it as PNG or SVG.`);
      }
      if (picture) pictures.set(name, pictureAt(embedded(await this.inPixels(name, picture, DETAIL.piece))));
    }
    const colours = sheet.colours();
    return {
      picture: (name) => pictures.get(name),
      token: (name) => own(colours, name)?.replace(/ff$/, '') ?? '',
      say: () => '',
    };
  }

  async addFaces(sheet: Sheet): Promise<void> {
    const { content } = this.game.data;
    const art = await this.artOf(sheet);
    for (const name of [...wholeFaces(content), ...overlays(content)]) {
      const face = faceOf(content, name, art);
      const pixels = name.split('/')[0] in LIGHTS ? DETAIL.light : DETAIL.piece;
      await this.addSvg(name, svgOfFace(face, pixels), { width: face.width, height: face.height });
    }
  }

  /** In white, so that the port can colour them. */
  async addIcons(): Promise<void> {
    const { SIGNS, HEART, PIN } = JOURNEY_ICONS;
    const named = Object.entries({ ...SHELL_ICONS, ...JOURNEY_ICONS, ...SIGNS });
    const icons = named.flatMap(([name, path]) =>
      typeof path === 'string' ? [[name.toLowerCase(), path, 'none']] : [],
    );
    for (const [name, path] of Object.entries({ star: SHELL_ICONS.STAR, heart: HEART, pin: PIN })) {
      icons.push([`${name}-filled`, path, WHITE]);
    }
    for (const [name, path, fill] of icons) {
      if (`icon/${name}` in this.entries) continue;
      const box = `width="${ICON_SIDE}" height="${ICON_SIDE}" viewBox="0 0 24 24"`;
      const line = `stroke="${WHITE}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}><path d="${path}" fill="${fill}" ${line}/></svg>`;
      await this.addSvg(`icon/${name}`, svg);
    }
  }
}

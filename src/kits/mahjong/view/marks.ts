// How each special tile is drawn. Each differs from the others in shape as well as in colour.
import { own } from '../../../core/data.ts';
import type { Art } from '../../../stage/faces.ts';
import { disc, fitPicture } from '../../../stage/shapes.ts';
import type { Content } from '../content/content.ts';
import type { Mark } from '../rules/state.ts';
import { type Context, fill, ink, numeral, outline, slope, sparkle, stroke } from './brushes.ts';

interface Easel {
  readonly context: Context;
  readonly art: Art;
  readonly content: Content;
  /** A seal's key, rubble's count, or a currency. */
  readonly detail: string;
  drawKind(kind: number): void;
}

export interface Marking {
  /** Whether the tile's own picture is left out, or else how far down it moves to make room. */
  readonly isOpaque?: boolean;
  readonly drop?: number;
  /** Drawn before the tile's own picture, and after it. */
  under?(easel: Easel): void;
  over?(easel: Easel): void;
}

const SHEEN = ['rgba(255,255,255,.5)', 'rgba(255,255,255,.05)', 'rgba(0,0,0,.22)'];

function coat(context: Context, colour: string, alpha = 1): void {
  outline(context);
  fill(context, colour, alpha);
  fill(context, slope(context, ...SHEEN), alpha);
}

function glint(context: Context, x: number, y: number, radius: number): void {
  context.translate(x, y);
  sparkle(context, radius);
  fill(context, '#fff');
  context.translate(-x, -y);
}

const CLOUD = 'M-10 6a5.5 5.5 0 01-1-10.9a7.5 7.5 0 0114-3.1a5 5 0 017.5 3.5a5.3 5.3 0 01-.5 10.5z';
const STONES = [
  'M-19-24l15-1 3 11-8 7-11-3z',
  'M1-25l17 1 2 14-9 3-8-7z',
  'M-20-6l9 2 2 12-11 4z',
  'M12-3l8-3 0 17-9-2z',
  'M-20 16l12-4 8 5-2 8-16 0z',
  'M3 17l7-5 10 3-2 10-16 0z',
];
const VINES = 'M-21-17C-10-27 6-14 21-22M-21 21C-8 12 6 27 21 16M-19-19C-12-6-24 6-17 19M19-21C24-6 12 4 19 17';
const LEAF = 'M0 0C2-6 9-6 13-1C9 5 3 5 0 0z';
/** Where each leaf grows, and its turn in radians. */
const LEAVES = [
  [-17, -20, 0.7],
  [-3, -21, -0.2],
  [19, -20, 2.3],
  [-19, 3, -1.2],
  [18, -3, 1.7],
  [-17, 19, -0.5],
  [5, 21, 3.2],
  [19, 17, 3.8],
];

const treasure = (token: string, rim: string): Marking => ({
  under({ context, art }) {
    outline(context);
    fill(context, art.token(token));
    fill(context, slope(context, 'rgba(255,255,255,.1)', 'rgba(255,255,255,.75)', 'rgba(255,255,255,0)'));
    ink(context, rim, 'rgba(255,255,255,.8)', 1.2);
  },
  over({ context, art, content, detail }) {
    const picture = own(content.currencies, detail)?.picture;
    glint(context, 14, 20, 6);
    if (!picture) return;
    disc(context, -12.5, -18.5, 8.6);
    fill(context, '#fff');
    stroke(context, art.token('tile-edge'), 0.7);
    fitPicture(context, art.picture(picture), -12.5, -18.5, 14.5);
  },
});

export const MARKINGS: Record<Mark['type'], Marking> = {
  veiled: {
    isOpaque: true,
    under: ({ context, art }) => coat(context, art.token('tile-veiled')),
    over({ context }) {
      ink(context, 'M-14 12h16M7 12h6M-7 17h17M-3-17h13', 'rgba(255,255,255,.45)', 2);
      ink(context, CLOUD, '#f4f0ff');
    },
  },
  rubble: {
    isOpaque: true,
    under({ context, art }) {
      coat(context, art.token('tile-rubble'));
      fill(context, '#000', 0.35);
    },
    over({ context, art, detail }) {
      STONES.forEach((stone, index) => {
        ink(context, stone, art.token('tile-rubble'));
        ink(context, stone, `rgba(255,255,255,${0.3 - 0.05 * index})`);
      });
      numeral(context, detail, 0, 23, art.token('font'));
    },
  },
  sealed: {
    drop: 9,
    over({ context, art, detail, drawKind }) {
      const wax = art.token('tile-sealed');
      ink(context, 'M-21.5-21h43v11h-43z', wax);
      ink(context, 'M-21-12h42M-21-19h42', 'rgba(255,225,150,.8)', 0.8);
      disc(context, 0, -15, 12.6);
      fill(context, wax);
      disc(context, 0, -15, 10.6);
      fill(context, '#fff');
      context.translate(0, -15);
      context.scale(0.46, 0.46);
      drawKind(Number(detail));
    },
  },
  covered: {
    over({ context, art }) {
      const green = art.token('tile-covered');
      coat(context, green, 0.1);
      ink(context, VINES, 'rgba(0,30,0,.6)', 3.6);
      ink(context, VINES, green, 2.4);
      for (const [x, y, turn] of LEAVES) {
        context.save();
        context.translate(x, y);
        context.rotate(turn);
        ink(context, LEAF, 'rgba(0,30,0,.6)', 1.6);
        ink(context, LEAF, green);
        ink(context, 'M1 0l9-1', 'rgba(255,255,255,.5)', 0.8);
        context.restore();
      }
    },
  },
  wild: {
    isOpaque: true,
    under({ context, art }) {
      outline(context);
      fill(
        context,
        slope(context, ...['wild', 'wild', 'rich', 'gem', 'veiled'].map((name) => art.token(`tile-${name}`))),
      );
    },
    over({ context }) {
      disc(context, 0, 0, 13);
      fill(context, '#fff', 0.3);
      glint(context, 0, 0, 19);
      glint(context, 12, -17, 6);
      glint(context, -12, 17, 5);
    },
  },
  rich: treasure('tile-rich', 'M-18-24h36v48h-36z'),
  gem: treasure('tile-gem', 'M-10-25h20l9 9v32l-9 9h-20l-9-9v-32z'),
};

// Dresses the page in the looks that a system asks for: tokens for the screens, art for the board, and a picture behind both.
import { own, sameData } from '../../core/data.ts';
import type { Art } from '../../stage/faces.ts';
import { tinted } from '../../stage/tint.ts';
import type { GameData } from '../game-data.ts';
import type { Dress } from '../tabletop.ts';
import { tokensOf } from './window.ts';

const PLAIN: Dress = { tokens: {}, pictures: {} };

const coloursOf = ({ tokens, pictures, tints = {} }: Dress) => [tokens, pictures, tints];

export const artIn = (plain: Art, dress: () => Dress): Art => ({
  say: plain.say,
  token: (name) => own(dress().tokens, name) ?? plain.token(name),
  picture: (name) => tinted(plain.picture(own(dress().pictures, name) ?? name), own(dress().tints ?? {}, name)),
});

export class Theme {
  /** The art in whatever is worn at the time. */
  readonly art: Art;
  private worn = PLAIN;
  private colours?: string;

  constructor(
    private readonly data: GameData,
    private readonly plain: Art,
    private readonly backdrop: HTMLElement,
  ) {
    // The backdrop's tokens are the board's: those of the looks, the colour mode and any mat.
    this.art = { ...artIn(plain, () => this.worn), token: tokensOf(backdrop) };
  }

  /** Returns whether the board's faces must be drawn again. */
  wear(dress = PLAIN): boolean {
    const before = this.worn;
    this.worn = dress;
    if (dress.backdrop !== before.backdrop) {
      const address = own(this.data.pictures, dress.backdrop ?? '');
      this.backdrop.classList.toggle('shown', address !== undefined);
      this.backdrop.style.backgroundImage = address ? `url(${JSON.stringify(address)})` : '';
    }
    const { colours } = document.documentElement.dataset;
    if (sameData(coloursOf(dress), coloursOf(before)) && colours === this.colours) {
      return false;
    }
    this.colours = colours;
    // They are set on the body, which leaves the game's own values to be read from the root.
    const { style } = document.body;
    for (const name of Object.keys(before.tokens)) style.removeProperty(`--${name}`);
    const kept = this.plain.token('mode-tokens').split(' ');
    for (const name of Object.keys(dress.tokens)) {
      if (!kept.includes(name)) style.setProperty(`--${name}`, dress.tokens[name]);
    }
    return true;
  }
}

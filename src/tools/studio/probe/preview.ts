// A running game as the studio sees it: what it offers, where the maker is in it, and how a new build gets back there.

import type { Situation } from '../../../content/situation.ts';
import { own, sameData } from '../../../core/data.ts';
import type { Log } from '../../../core/log.ts';
import type { Phrase } from '../../../core/phrase.ts';
import { enter } from '../../../core/table.ts';
import { seatAt } from '../../../player/debug-surface.ts';
import { leaveBoard } from '../../../player/open-board.ts';
import { isOffered, levelsOf, valuesOf } from '../../../player/progress.ts';
import type { AppState } from '../../../player/state.ts';
import type { Page } from '../../../player/system.ts';
import type { Choice } from '../../../player/tabletop.ts';
import { tableOf } from '../../../player/world.ts';
import { drawFace } from '../../../stage/faces.ts';
import { JOURNEY, journeyOf } from '../../../systems/journey/view/mode-id.ts';
import { Driver } from '../../driver/driver.ts';
import { screenOf } from '../../driver/screens.ts';
import { pose } from '../../driver/situation.ts';
import { levelsOfJourney } from '../../journey/outline.ts';

/** In pixels, along the longer side. */
const PORTRAIT = 520;

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Menu {
  readonly levels: ReadonlyArray<Named & { isHashed?: boolean }>;
  readonly options: ReadonlyArray<Named & { values: readonly Named[]; initial: string }>;
  readonly hasJourney: boolean;
}

/** Where the maker is in the game. It is plain JSON, since it is handed from one build's page to the next. */
export interface Bookmark extends Pick<AppState, 'screen' | 'sheets'> {
  readonly levels: readonly string[];
  readonly board?: { choice: Choice; seat: number; log: Log<unknown, unknown> };
}

export class Preview extends Driver {
  constructor(private readonly page: Page) {
    super(page.engine, page.world);
  }

  say(phrase: Phrase): string {
    return this.page.shell.say(phrase);
  }

  menu(): Menu {
    const { tabletop: game } = this.world;
    const named = ({ id, name }: { id: string; name: Phrase }): Named => ({
      id,
      name: this.say(name),
    });
    const initials = valuesOf(game.options);
    return {
      levels: levelsOf(game).map((level) => ({ ...named(level), isHashed: level.isHashed })),
      options: (game.options ?? []).map((option) => ({
        ...named(option),
        values: option.values.map(named),
        initial: initials[option.id],
      })),
      hasJourney: journeyOf(game) !== undefined,
    };
  }

  /** One of the board's faces as a `data:` address, once the pictures that it asks for have come. */
  async portrait(name: string): Promise<string> {
    const { tabletop, art, data } = this.page.shell;
    const images = new Map<string, HTMLImageElement>();
    const picture = (asked: string) => {
      const src = own(data.pictures, asked);
      if (src && !images.has(asked)) images.set(asked, Object.assign(new Image(), { src }));
      return [images.get(asked)].find((image) => image?.naturalWidth);
    };
    const draw = () => {
      const face = tabletop.board.face(name, { ...art, picture });
      return drawFace(face, PORTRAIT / Math.max(face.width, face.height)).canvas;
    };
    draw();
    await Promise.all([...images.values()].map((image) => image.decode().catch(Boolean)));
    return draw().toDataURL();
  }

  bookmark(): Bookmark {
    const { screen, sheets, play } = this.state;
    const board =
      play && !play.remote
        ? { choice: play.choice, seat: play.seat, log: { ...tableOf(play).log(), setup: null } }
        : undefined;
    return { screen, sheets, levels: this.levelIds(), board };
  }

  /** Opens a situation's board in this window, with the options that the maker has chosen. Its moves are not played. */
  show(situation: Situation): void {
    const { size, profile, seeds } = this.state;
    const options = { ...valuesOf(this.world.tabletop.options, profile.options), ...situation.options };
    const screen = screenOf(size);
    this.put(pose(this, this.state, { screen, seed: `${seeds.base} ${seeds.used}`, ...situation, options }));
  }

  /** The save has already brought back a board whose content is unchanged, and any journey. */
  resume(bookmark: Bookmark): void {
    const { board, screen } = bookmark;
    const { play } = this.state;
    let state = this.state;
    if (!board) state = leaveBoard(state, screen);
    else if (board.choice.level !== JOURNEY) {
      const isKept = play && tableOf(play).seed === board.log.seed && tableOf(play).log().content === board.log.content;
      if (!isKept) state = this.playedAgain(board, bookmark.levels) ?? state;
    }
    const sheets = bookmark.sheets.filter((sheet) => sheet !== 'result');
    this.put(state.screen === screen && !sameData(state.sheets, sheets) ? { ...state, sheets } : state);
  }

  private levelIds(): string[] {
    return levelsOf(this.world.tabletop).map(({ id }) => id);
  }

  /** The same deal on the new content, with as many of the moves as the rules still allow, short of the last of all. */
  private playedAgain(
    { choice, log }: NonNullable<Bookmark['board']>,
    before: readonly string[],
  ): AppState | undefined {
    const { world } = this;
    const ids = this.levelIds();
    // Some levels are known by what is on them, so one that was edited has a new id in the old one's place.
    const isRedrawn = before.includes(choice.level) && !ids.includes(choice.level);
    const level = isRedrawn ? ids[before.indexOf(choice.level)] : choice.level;
    if (!isOffered(world.tabletop, { level }) && !levelsOfJourney(world.data).includes(level)) return undefined;
    const options = valuesOf(world.tabletop.options, choice.options);
    const started = this.deal({ ...choice, level, options }, log.seed);
    let table = tableOf(started.play);
    for (const entry of isRedrawn || log.from ? [] : log.entries) {
      const played = enter(table, entry);
      if (!played.ok || played.table.outcome()) break;
      table = played.table;
    }
    return seatAt(world, started, table);
  }
}

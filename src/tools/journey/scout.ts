// Finds the screens of a journey. A bot walks its first boards, trying each side door on the way, and what lies further
// off (every event and shop, and the ending) is posed.

import { Random } from '../../core/random.ts';
import type { AnyTable } from '../../core/table.ts';
import { choiceFor, startBoard } from '../../player/open-board.ts';
import { speaker } from '../../player/words.ts';
import { type Playing, tableOf, withPlay } from '../../player/world.ts';
import { type Book, MECHANICS } from '../../systems/journey/rules/book.ts';
import { poses } from '../../systems/journey/rules/debug.ts';
import { hasArrived, lessonNow, offersNow } from '../../systems/journey/rules/queries.ts';
import { stock } from '../../systems/journey/rules/shops.ts';
import { LOOKED_AT } from '../../systems/journey/rules/staging.ts';
import type { Move, State } from '../../systems/journey/rules/state.ts';
import { menuOf } from '../../systems/journey/view/menu.ts';
import { JOURNEY } from '../../systems/journey/view/mode-id.ts';
import { ASKED, askBefore } from '../../systems/journey/view/questions.ts';
import { opening, PANELS, type PanelName, type Ui } from '../../systems/journey/view/ui.ts';
import { after, playOut } from '../driver/autoplay.ts';
import type { Atlas } from '../playtest/page/atlas.ts';

const MOST_BOARDS = 3;
const MOST_MOVES = 600;
const WEALTH = 900;
/** A laden traveller holds this many relics, if the game has them. */
const MOST_RELICS = 8;
/** Moves that lead to another screen, and cost no deal. */
const DOORS = ['go', 'stall', 'finish', 'giveUp', 'choose'];
const HOLDINGS = { museum: 'relics', deeds: 'deeds', wardrobe: 'looks' } as const;

const screenName = (name: string): string => `journey-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
const stateOf = (table: AnyTable): State => table.state as State;
const posed = (table: AnyTable, edit: (state: State) => void): AnyTable => table.pose((state) => edit(state as State));

class Scout {
  constructor(
    private readonly atlas: Atlas,
    private readonly book: Book,
    private readonly opened: Playing,
  ) {}

  /** As a new player, until the first board has been won or lost; then as one who has met everything. */
  walk(): void {
    const table = tableOf(this.opened.play);
    this.wander(table, 1);
    const seasoned = this.season(table);
    this.add('journey-outset-seasoned', seasoned);
    const map = this.wander(seasoned, MOST_BOARDS);
    if (map) this.poseRest(this.quiet(map));
  }

  /** Gives the last map that it stood on. */
  private wander(from: AnyTable, boards: number): AnyTable | undefined {
    let map: AnyTable | undefined;
    let was = '';
    for (const table of Array.from(playOut(from, MOST_MOVES, Random.seeded('scout')))) {
      const { step, tally, news } = stateOf(table);
      if (step.type !== 'board' || was !== 'board') this.lookRound(table, boards > 1);
      if (step.type === 'map') map = table;
      if (step.type === 'map' && news.length === 0 && (tally.boards ?? 0) >= boards) break;
      was = step.type;
    }
    return map;
  }

  private lookRound(table: AnyTable, isSeasoned: boolean): void {
    const { book } = this;
    const state = stateOf(table);
    const lesson = lessonNow({ book, state });
    if (state.news.length > 0 && !state.match) this.add(`journey-news-${state.news[0].is}`, table);
    else if (lesson) this.add(`journey-lesson-${lesson.when}`, table);
    if (!isSeasoned && state.step.type === 'map') this.add('journey-first-map', this.quiet(table));
    if (!isSeasoned && state.step.type !== 'outset') return;
    const quiet = this.quiet(table);
    this.note(quiet);
    if (!isSeasoned) return;
    const moves = quiet.moves() as Move[];
    for (const move of moves) if (DOORS.includes(move.type)) this.note(this.quiet(after(quiet, move)));
    const offered = menuOf({ book, state }, moves).map(({ action }) => action);
    for (const panel of PANELS) {
      const system = HOLDINGS[panel as keyof typeof HOLDINGS];
      const isHeld =
        system && state.step.type === 'map' && book[system].length > 0 && hasArrived({ book, state }, system);
      if (isHeld || (offered.includes(opening(panel)) && state.step.type !== 'result')) this.addPanel(panel, quiet);
    }
    for (const type of ASKED.filter((each) => offered.includes(opening(each)))) {
      const question = askBefore({ book, state }, type);
      this.atlas.add(screenName(type), () => ({ ...this.seated(quiet), sheets: ['question'], question }));
    }
  }

  private note(table: AnyTable): void {
    const { step, over } = stateOf(table);
    if (over && step.type !== 'end') return;
    const name = `journey-${step.type}${'won' in step ? (step.won ? '-won' : '-lost') : ''}`;
    this.add(name, table);
    this.addLaden(name, table);
    if (step.type !== 'board') return;
    const stuck = posed(table, ({ match }) => Object.assign(match ?? {}, { stuck: true, isLastChance: true }));
    this.addLaden('journey-stuck', stuck);
    this.addLaden('journey-satchel', table, 'satchel');
    this.atlas.add('journey-tray', () => this.seated(table), { press: '.controls [aria-expanded]:enabled' });
    if (offersNow({ book: this.book, state: stateOf(table) }).length > 0) this.addPanel('stall', table);
    this.atlas.add('journey-menu', () => ({ ...this.seated(table), sheets: ['menu'] }));
  }

  /** A screen at its most crowded: with relics, curses and boons held, and the longest tip that can show there. */
  private addLaden(name: string, table: AnyTable, panel?: PanelName): void {
    const { book } = this;
    const laden = () =>
      posed(table, (state) => {
        for (const { id } of book.relics.slice(0, MOST_RELICS)) poses.setRelic(state, id, true);
        for (const { id } of book.curses.slice(0, 2)) poses.setCurse(state, id, true);
        for (const { id } of book.boons) poses.setSatchel(state, id, 2);
      });
    this.atlas.add(`${name}-laden`, () => this.seated(this.tipped(laden()), panel), { isVariant: true });
  }

  private tipped(table: AnyTable): AnyTable {
    const { book } = this;
    const say = speaker(this.atlas.world.data.languages[0]);
    const longestFirst = book.lessons.slice().sort((a, b) => say(b.text).length - say(a.text).length);
    for (const { id, levels } of longestFirst) {
      const due = posed(table, (state) => {
        poses.setLedger(state, `learnt.${id}`, 0);
        if (levels && state.match) Object.assign(state.match.briefing, { level: levels[0] });
      });
      if (lessonNow({ book, state: stateOf(due) })) return due;
    }
    return table;
  }

  private poseRest(map: AnyTable): void {
    const { book } = this;
    this.add('journey-later-map', map);
    const variant = (name: string, table: AnyTable): void => {
      this.note(table);
      this.add(name, table, true);
    };
    for (const is of ['relic', 'look'] as const) {
      for (const { id } of book[`${is}s`].slice(0, 1)) {
        this.add(
          `journey-news-${is}`,
          posed(map, (state) => state.news.push({ is, id })),
        );
      }
    }
    for (const { id } of book.events) {
      const event = posed(map, (state) => poses.setEvent(state, id));
      variant(`journey-event-${id}`, event);
      for (const move of event.moves() as Move[]) if (move.type === 'choose') this.note(this.quiet(after(event, move)));
    }
    for (const shop of book.shops) {
      variant(
        `journey-shop-${shop.id}`,
        posed(map, (state) => Object.assign(state, { step: stock({ book, state }, shop) })),
      );
    }
    this.note(posed(map, (state) => Object.assign(state, { step: { type: 'end', won: true } })));
  }

  private season(table: AnyTable): AnyTable {
    return posed(this.quiet(table), (state) => {
      for (const system of MECHANICS) poses.setLedger(state, `met.${system}`, LOOKED_AT);
      for (const { id, lasting } of this.book.currencies) if (lasting) poses.setLedger(state, `purse.${id}`, WEALTH);
    });
  }

  /** With no banner or lesson in the way. */
  private quiet(table: AnyTable): AnyTable {
    return posed(table, (state) => {
      poses.clearNews(state);
      for (const { id } of this.book.lessons) poses.setLedger(state, `learnt.${id}`, 1);
    });
  }

  private seated(table: AnyTable, panel?: PanelName): Playing {
    const state = this.atlas.seated(this.opened, table);
    const ui: Ui = { ...(state.play.ui as Ui), panel, isSettled: stateOf(table).step.type === 'result' };
    return withPlay(state, { ui });
  }

  private add(name: string, table: AnyTable, isVariant = false): void {
    this.atlas.add(name, () => this.seated(table), { isVariant });
  }

  private addPanel(panel: PanelName, table: AnyTable): void {
    this.atlas.add(screenName(panel), () => this.seated(table, panel));
  }
}

export function scoutJourney(atlas: Atlas): void {
  const { world, home } = atlas;
  const opened = startBoard(world, home, choiceFor(world, home, JOURNEY), 'scout');
  new Scout(atlas, world.data.journey as Book, opened).walk();
}

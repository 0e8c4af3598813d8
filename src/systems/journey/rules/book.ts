// A journey's content, once checked. It is plain JSON. Names and texts are the keys of their lines.
import type { Condition } from '../../../core/effects/condition.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import type { Counts } from '../../../core/effects/venue.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly picture?: string;
}

interface Currency extends Named {
  /** Whether it is kept from one journey to the next. */
  readonly lasting: boolean;
  /** How much a journey begins with. */
  readonly start: number;
}

/** `deal` shapes a board before it is dealt. `prices` and `gains` change amounts by a `percent`, and have no effects. */
export const MOMENTS = ['deal', 'boardStarts', 'afterMove', 'stuck', 'cleared', 'lost', 'prices', 'gains'] as const;
export type HookMoment = (typeof MOMENTS)[number];

/** Takes an effect's amount from a fact. An `amount` beside it multiplies the result. */
export interface Source {
  readonly fact: string;
  readonly of?: string;
  /** The share of the fact, rounded down. Default: all of it. */
  readonly percent?: number;
  readonly atMost?: number;
}

export interface Hook {
  readonly on: HookMoment;
  readonly if?: Condition;
  /** For `afterMove`: after every so many moves. */
  readonly every?: number;
  /** The most times that it acts on one board, and in one journey. */
  readonly perBoard?: number;
  readonly perJourney?: number;
  /** The journey's verbs and the kit's may be mixed. */
  readonly effects?: readonly Effect[];
  readonly percent?: number;
  /** For `prices` and `gains`: only this currency. */
  readonly currency?: string;
}

/** Relics, upgrades, omens, curses and mercy all act through hooks. */
export interface Charm extends Named {
  readonly hooks: readonly Hook[];
}

export interface Relic extends Charm {
  /** How often it is drawn for shops, choices and gifts. */
  readonly weight: number;
  /** It is found by itself, once this holds. */
  readonly found?: Condition;
}

interface Upgrade extends Charm {
  readonly currency: string;
  /** One for each rank. Its hooks act once for each rank bought, in this journey and all after it. */
  readonly prices: readonly number[];
}

interface Omen extends Charm {
  /** The percentage that it adds to a board's rewards. */
  readonly bonus: number;
  /** A look that is worn while it lasts. */
  readonly look?: string;
}

export interface Trial extends Named {
  /** It must hold when the board is won. */
  readonly goal: Condition;
  readonly reward: readonly Effect[];
  /** Default: any curse. */
  readonly curse?: string;
  /** It is offered only on these levels. Default: all. */
  readonly levels?: readonly string[];
}

interface Sequel {
  readonly text?: string;
  readonly effects: readonly Effect[];
}

export interface EventChoice extends Sequel {
  readonly id: string;
  readonly name: string;
  readonly if?: Condition;
  readonly cost: Counts;
  /** A gamble: the percentage of times that its effects happen. */
  readonly chance?: number;
  /** A puzzle: its effects happen if this level is won. */
  readonly puzzle?: string;
  readonly otherwise?: Sequel;
}

export interface JourneyEvent extends Named {
  readonly weight: number;
  readonly if?: Condition;
  readonly choices: readonly EventChoice[];
}

export interface Ware {
  readonly sells: 'boon' | 'relic' | 'life' | 'moves';
  /** How many moves. */
  readonly amount?: number;
  /** Default: one drawn at random each time that the shop is stocked. */
  readonly what?: string;
  readonly price: number;
  readonly currency: string;
}

export interface Shop extends Named {
  readonly wares: readonly Ware[];
  /** The percentage that a ware's price rises by each time that it is bought, until the next board is won. */
  readonly rise: number;
  /** Whether it also sells every upgrade. */
  readonly upgrades: boolean;
}

export type Block =
  /** Without a `level`, a run's season supplies one. `effects` shape the deal. */
  | { readonly block: 'board'; readonly level?: string; readonly effects?: readonly Effect[]; readonly omen?: boolean }
  | { readonly block: 'shop'; readonly shop: string }
  | { readonly block: 'choose'; readonly from: 'relics' | 'boons'; readonly count: number }
  | { readonly block: 'gift'; readonly text?: string; readonly effects: readonly Effect[] }
  /** `chance` is a percentage. Without `from`, it is any event. */
  | { readonly block: 'event'; readonly from?: readonly string[]; readonly chance?: number }
  /** What the board before it pays. Omens and `gains` hooks add to it. */
  | { readonly block: 'reward'; readonly effects: readonly Effect[] };

export interface Site extends Named {
  readonly blocks: readonly Block[];
}

/**
 * A stop on a route, or a chamber beside one. Its `text` is its note and its `picture` is its mark on the map.
 * One with an empty `name` goes by its level's.
 */
export interface Stop extends Named {
  /** The game's options that are fixed here. */
  readonly options?: Readonly<Record<string, string>>;
  /** The goals of the second and third stars. */
  readonly stars?: readonly Condition[];
  readonly level: string;
  /** The levels, and the sets of pieces, of which one is drawn for each try. */
  readonly levels?: readonly string[];
  readonly pieces?: ReadonlyArray<readonly string[]>;
  /** Colours by token, while it is played. */
  readonly tokens?: Readonly<Record<string, string>>;
  /** Effects on the deal, which act once for each earlier win, up to so many times. */
  readonly onReturn?: { readonly effects: readonly Effect[]; readonly times: number };
  /** Across and down the map, as percentages. */
  readonly at: readonly number[];
  readonly scenery?: string;
  readonly music?: string;
  /** For the first win, and for each one after. */
  readonly reward: readonly Effect[];
  readonly returnReward: readonly Effect[];
  /** Side goals, which must hold when the board is won. */
  readonly seals: ReadonlyArray<{ readonly id: string; readonly goal: Condition }>;
  /** For a chamber: the stop whose win opens it, and anything else that it waits for. */
  readonly beside?: string;
  readonly opens?: Condition;
}

export interface Route {
  readonly shape: 'route';
  /** Whether a first journey begins with the stops won whose levels the player has already won. */
  readonly countsWins?: boolean;
  /** In order. */
  readonly stops: readonly Stop[];
  readonly chambers: readonly Stop[];
  /** The drawn map, and its height as a percentage of its width. */
  readonly map?: string;
  readonly height: number;
  /** A picture that is repeated down the map. */
  readonly ground?: string;
  /** The shop that can be visited from the map. */
  readonly stall?: string;
  /** Whether it can also be opened on a board. */
  readonly stallOnBoard?: boolean;
  /** The percentage of first wins that an event follows. */
  readonly eventChance: number;
  /** What each new star and each new seal pays. */
  readonly starReward: readonly Effect[];
  readonly sealReward: readonly Effect[];
}

/** An effect on the deal whose one number rises from the season's first row to `upTo` on its last. */
export interface Climb extends Effect {
  readonly upTo: number;
  /** Added to the number on a tall screen, where boards play easier. */
  readonly tall?: number;
}

export interface Season extends Named {
  readonly scenery?: string;
  readonly music?: string;
  /** For each row, the weight of each place. */
  readonly rows: readonly Counts[];
  /** The place of the great board, which is alone on a last row. */
  readonly great: string;
  /** From the easiest to the hardest. Each row draws from its own part of the list. */
  readonly levels: readonly string[];
  readonly greatLevels: readonly string[];
  readonly climb: readonly Climb[];
}

export interface Run {
  readonly shape: 'run';
  readonly seasons: readonly Season[];
  readonly places: readonly Site[];
  /** The most places in a row, and how many paths are drawn through the rows. */
  readonly lanes: number;
  readonly paths: number;
  /** How many boards may be dealt afresh in one run. */
  readonly redeals: number;
  readonly daily: boolean;
}

/** The ways in which a look can make cleared pieces leave. */
export const EXITS = ['fade', 'shrink', 'burst', 'spin', 'flip', 'rise', 'drop'] as const;

export interface Look extends Named {
  /** One look is worn in each slot, such as `pieces`, `floor` or `page`. No two slots change the same thing. */
  readonly slot: string;
  /** It is given once this holds, or with a price is on sale from then. With neither, only an omen or a gift brings it. */
  readonly unlock?: Condition;
  readonly price?: number;
  readonly currency?: string;
  /** Colours by token, without the dashes. */
  readonly tokens: Readonly<Record<string, string>>;
  /** The picture to draw in place of each of the game's. */
  readonly pictures: Readonly<Record<string, string>>;
  readonly backdrop?: string;
  /** The colour that each of these pictures is dyed. */
  readonly tints?: Readonly<Record<string, string>>;
  readonly leave?: (typeof EXITS)[number];
}

export interface Deed extends Named {
  readonly goal: Condition;
  readonly reward: readonly Effect[];
}

/** The mechanics that a new player meets one at a time. */
export const MECHANICS = [
  'boons',
  'shops',
  'seals',
  'events',
  'relics',
  'trials',
  'chambers',
  'omens',
  'upgrades',
  'looks',
  'deeds',
  'badges',
  'curses',
] as const;
export type Mechanic = (typeof MECHANICS)[number];

/** How soon mechanics arrive: as the staging says, twice as soon, or all at once. */
export const PACES = ['gentle', 'quick', 'all'] as const;

/** The option that every journey adds to its kit's. */
export const PACE = {
  id: 'pace',
  name: 'journey.pace.title',
  values: PACES.map((id) => ({ id, name: `journey.pace.${id}`, note: `journey.pace.about.${id}` })),
};

/** A tip, which is shown once: at the first moment of the kind in `when`. */
export interface Lesson {
  readonly id: string;
  readonly text: string;
  readonly picture?: string;
  readonly when: 'map' | 'briefing' | 'board' | 'stuck' | 'result' | 'shop' | 'choose' | 'event';
  readonly if?: Condition;
  /** It waits for one of these levels. */
  readonly levels?: readonly string[];
  /** It waits for this mechanic to arrive. */
  readonly system?: Mechanic;
}

export interface Difficulty {
  /** Without lives, a lost board is simply played again. */
  readonly lives?: number;
  readonly mercy: readonly Hook[];
  /** The strength of curses, as a percentage. */
  readonly curses?: number;
}

export interface Book {
  readonly map: Route | Run;
  /** The ids of the kit's levels. */
  readonly levels: readonly string[];
  /** Whether single boards can be played beside the journey. */
  readonly freePlay: boolean;
  /** The kit's options, with the initial value first. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** By the value of the kit's option `difficulty`. `usual` is for any that is not there. */
  readonly difficulties: Readonly<Record<string, Difficulty>>;
  readonly usual: Difficulty;
  /** No boon can be bought while the satchel holds this many; gifts always fit. And those that a journey begins with. */
  readonly satchel: number;
  readonly startBoons: Counts;
  /** How many trials and omens are offered before a board. */
  readonly offers: { readonly trials: number; readonly omens: number; readonly trialChance?: number };
  /** When each mechanic arrives. One that is not here is there from the start. */
  readonly staging: Readonly<Partial<Record<Mechanic, Condition>>>;
  /** Old ids and what each is now, by kind of content. */
  readonly renamed: Readonly<Record<string, Readonly<Record<string, string>>>>;

  readonly currencies: readonly Currency[];
  /** They have `effects` only if the journey plays them, and not the kit. */
  readonly boons: ReadonlyArray<Named & { readonly effects?: readonly Effect[]; readonly booster?: boolean }>;
  /** The goals of the second and third stars, on a board whose stop has none. */
  readonly stars?: readonly Condition[];
  readonly relics: readonly Relic[];
  readonly upgrades: readonly Upgrade[];
  readonly omens: readonly Omen[];
  readonly curses: readonly Charm[];
  readonly trials: readonly Trial[];
  readonly events: readonly JourneyEvent[];
  readonly shops: readonly Shop[];
  readonly looks: readonly Look[];
  readonly deeds: readonly Deed[];
  readonly lessons: readonly Lesson[];
  /** The scene that ends a journey that is won. */
  readonly ending?: Omit<Named, 'id'>;
  /** They shape each deal until the player has won a board. */
  readonly firstBoard?: readonly Effect[];
  /** The facts that content names and that are counted only on request, each with the name of what it is `of`. */
  readonly watched?: Readonly<Record<string, string>>;
}

export const byId = <T extends { readonly id: string }>(things: readonly T[], id: string | undefined): T | undefined =>
  things.find((thing) => thing.id === id);

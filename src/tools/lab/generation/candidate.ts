// One new level on its way to its aim: a kit's proposal, the setting that is being tried, and the best so far.
import type { Commission, Generator, Proposal } from '../../../content/generator.ts';
import { clamp } from '../../../core/numbers.ts';
import { Random } from '../../../core/random.ts';
import { rateFor, type Target } from '../aims.ts';
import type { Result } from '../experiment.ts';
import { Dial } from '../tuning/dial.ts';
import { judge } from '../tuning/judge.ts';

const MOST_PROPOSALS = 8;
/** A design is tried at this many efforts before another is drawn. */
const TRIES_A_DESIGN = 3;
/** How far effort moves at once, either way. */
const LEAP = 1.7;
/** A survey gives this many times the most moves, to show how far off a hard level is. */
const SURVEY_SLACK = 1.3;

interface Attempt {
  readonly proposal: Proposal;
  readonly setting: number;
  readonly result: Result;
  readonly miss: number;
}

/** The moves within which a share of all the games was won, or nothing if so many never were. */
function movesFor({ moves, games }: Result, share: number): number | undefined {
  let won = 0;
  return moves?.counts.find(([, count]) => {
    won += count;
    return won >= share * games;
  })?.[0];
}

export class Candidate {
  proposal: Proposal;
  isSettled = false;
  best?: Attempt;
  /** There is none during a survey, which is a short run with plenty of moves. */
  private dial?: Dial;
  private proposals = 0;
  private effort = 1;

  constructor(
    readonly target: Target,
    private readonly generator: Generator,
    private readonly asked: Omit<Commission, 'effort' | 'random'>,
    private readonly seed: string,
  ) {
    this.proposal = this.propose();
  }

  get isSurveying(): boolean {
    return !this.dial;
  }

  get setting(): number {
    if (this.isSettled && this.best) return this.best.setting;
    return this.dial?.setting ?? Math.round(SURVEY_SLACK * this.proposal.dial.to);
  }

  /** Asks for another design. Says whether the kit has been asked too often for that. */
  discard(): boolean {
    this.proposals = TRIES_A_DESIGN * Math.ceil(this.proposals / TRIES_A_DESIGN);
    this.proposal = this.propose();
    return this.proposals > TRIES_A_DESIGN * MOST_PROPOSALS;
  }

  /** Takes in how the present setting did, and moves on to the next thing to try. */
  learn(result: Result): void {
    if (this.dial) this.turn(this.dial, result);
    else this.survey(result);
  }

  settle(): void {
    this.isSettled = true;
    this.proposal = this.best?.proposal ?? this.proposal;
  }

  private propose(): Proposal {
    const design = Math.floor(this.proposals++ / TRIES_A_DESIGN);
    const random = Random.seeded(`${this.seed} ${this.target.of.id} design ${design}`);
    const proposal = this.generator.propose({ ...this.asked, effort: this.effort, random });
    this.dial = proposal.limitsMoves && !this.target.stars ? undefined : dialOf(proposal, proposal.dial.start);
    return proposal;
  }

  private retry(factor: number): void {
    this.effort *= clamp(factor, 1 / LEAP, LEAP);
    if (this.proposals % TRIES_A_DESIGN === 0) this.effort = Math.sqrt(this.effort);
    this.proposal = this.propose();
  }

  private survey(result: Result): void {
    const { from, to, start } = this.proposal.dial;
    const [least, most] = this.target.band;
    const needed = movesFor(result, (least + most) / 2) ?? Infinity;
    if ((needed < from || needed > to) && this.proposals < MOST_PROPOSALS) this.retry(start / needed);
    else this.dial = dialOf(this.proposal, clamp(needed, from, to), 1);
  }

  private turn(dial: Dial, result: Result): void {
    const { miss, isMet } = judge([this.target], [result]) ?? { miss: -Infinity, isMet: false };
    const attempt = { proposal: this.proposal, setting: dial.setting, result, miss };
    if (isMet || !this.best || Math.abs(miss) < Math.abs(this.best.miss)) this.best = attempt;
    if (!isMet && dial.turn(miss, this.proposal.limitsMoves)) return;
    const { rate = 0 } = rateFor(this.target, this.best.result) ?? {};
    const isOnAim = rate >= this.target.band[0] && rate <= this.target.band[1];
    if (isOnAim || this.proposals >= MOST_PROPOSALS) this.settle();
    else this.retry(miss > 0 ? 1.3 : 1 / 1.3);
  }
}

/** A setting that no survey has estimated is searched for in strides of a quarter of its range. */
const dialOf = ({ dial: { from, to } }: Proposal, start: number, stride = (to - from) / 4): Dial =>
  new Dial({ from, to, step: 1 }, start, stride);

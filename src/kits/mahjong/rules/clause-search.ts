// Makes exactly one choice from each row so that a judge has no objection, or proves that it cannot be done. It is a
// small clause-learning search, as in a SAT solver: each failure is traced to the choices that it needed, is remembered
// as a clause, and makes those choices the next to be tried.

/** A claim is `2 * choice` if the choice is made, and `2 * choice + 1` if it is not: a literal, in a SAT solver's words. */
type Claim = number;
/** At least one of these claims is true. The first two are watched. */
type Clause = Claim[];

/** Given each choice's value (1 made, -1 ruled out, 0 open): ruled-out choices of which one is needed, if it objects. */
type Judge = (values: Int8Array) => number[] | undefined;

const opposite = (claim: Claim): Claim => claim ^ 1;
const choiceOf = (claim: Claim): number => claim >> 1;

const FAILURES_TO_RESTART = 50;
/** Each failure counts this much more than the one before. */
const BLAME_GROWTH = 1.1;
const MOST_BLAME = 1e100;

export class Chooser {
  private readonly values: Int8Array;
  /** By choice: how many guesses stood when it got its value. */
  private readonly depths: Int32Array;
  private readonly causes: (Clause | undefined)[];
  private readonly blame: Float64Array;
  /** The value that each choice last had, which is tried first. */
  private readonly habits: Int8Array;
  private readonly rowsOf: number[][][];
  private readonly watchers: Clause[][] = [];
  /** The true claims in order, where each guess stands among them, and how many have been followed up. */
  private readonly trail: Claim[] = [];
  private readonly guesses: number[] = [];
  private followed = 0;
  private failures = 0;
  private blameStep = 1;

  constructor(count: number, rows: readonly number[][]) {
    this.values = new Int8Array(count);
    this.depths = new Int32Array(count);
    this.blame = new Float64Array(count);
    this.habits = new Int8Array(count).fill(1);
    this.causes = Array.from(this.values, () => undefined);
    this.rowsOf = Array.from(this.values, () => []);
    for (let claim = 0; claim < 2 * count; claim++) this.watchers.push([]);
    for (const row of rows) {
      for (const choice of row) this.rowsOf[choice].push(row);
      if (row.length > 1) this.watch(row.map((choice) => 2 * choice));
      else if (this.values[row[0]] === 0) this.assert(2 * row[0]);
    }
  }

  /** Makes one guess, or learns from one failure. When it says `chosen`, the judge has just passed every value. */
  step(judge: Judge): 'chosen' | 'impossible' | undefined {
    const broken = this.follow() ?? judge(this.values)?.map((choice) => 2 * choice);
    if (!broken) return this.guess() ? undefined : 'chosen';
    if (this.guesses.length === 0) return 'impossible';
    this.learn(this.trace(broken));
    return undefined;
  }

  /** Has the search begin with these choices, in this order. */
  suggest(choices: readonly number[]): void {
    choices.forEach((choice, index) => {
      this.blame[choice] = 1 - index / choices.length;
    });
  }

  private truth(claim: Claim): number {
    return claim & 1 ? -this.values[choiceOf(claim)] : this.values[choiceOf(claim)];
  }

  private assert(claim: Claim, cause?: Clause): void {
    const choice = choiceOf(claim);
    this.values[choice] = this.habits[choice] = claim & 1 ? -1 : 1;
    this.depths[choice] = this.guesses.length;
    this.causes[choice] = cause;
    this.trail.push(claim);
  }

  private watch(clause: Clause): void {
    this.watchers[clause[0]].push(clause);
    this.watchers[clause[1]].push(clause);
  }

  private guess(): boolean {
    const { values, blame } = this;
    if (this.failures >= FAILURES_TO_RESTART) {
      this.failures = 0;
      this.retreat(0);
    }
    let best = -1;
    for (let choice = 0; choice < values.length; choice++) {
      if (values[choice] === 0 && (best < 0 || blame[choice] > blame[best])) best = choice;
    }
    if (best < 0) return false;
    this.guesses.push(this.trail.length);
    this.assert(2 * best + (this.habits[best] < 0 ? 1 : 0));
    return true;
  }

  private retreat(depth: number): void {
    if (this.guesses.length <= depth) return;
    for (const claim of this.trail.splice(this.guesses[depth])) this.values[choiceOf(claim)] = 0;
    this.guesses.length = depth;
    this.followed = this.trail.length;
  }

  /** Asserts all that the trail forces. Returns a clause that has become false, if one does. */
  private follow(): Clause | undefined {
    while (this.followed < this.trail.length) {
      const claim = this.trail[this.followed++];
      const broken = (claim & 1 ? undefined : this.ruleOutRivals(claim)) ?? this.visitWatchers(opposite(claim));
      if (broken) return broken;
    }
    return undefined;
  }

  private ruleOutRivals(made: Claim): Clause | undefined {
    for (const row of this.rowsOf[choiceOf(made)]) {
      for (const rival of row) {
        if (rival === choiceOf(made) || this.values[rival] < 0) continue;
        const clause = [2 * rival + 1, opposite(made)];
        if (this.values[rival] > 0) return clause;
        this.assert(clause[0], clause);
      }
    }
    return undefined;
  }

  /** Each clause that watches a claim now false watches another, or else forces its last. */
  private visitWatchers(failed: Claim): Clause | undefined {
    const watchers = this.watchers[failed];
    for (let index = watchers.length - 1; index >= 0; index--) {
      const clause = watchers[index];
      if (clause[0] === failed) clause[0] = clause[1];
      clause[1] = failed;
      if (this.truth(clause[0]) > 0) continue;
      let at = 2;
      while (at < clause.length && this.truth(clause[at]) < 0) at++;
      if (at < clause.length) {
        clause[1] = clause[at];
        clause[at] = failed;
        this.watchers[clause[1]].push(clause);
        watchers[index] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (this.truth(clause[0]) < 0) {
        return clause;
      } else {
        this.assert(clause[0], clause);
      }
    }
    return undefined;
  }

  /** Replaces claims by their causes until one alone dates from the latest guess. That one comes first in the result. */
  private trace(broken: Clause): Clause {
    const seen = new Set<number>();
    const earlier: Clause = [];
    let latest = 0;
    let at = this.trail.length;
    for (let clause = broken; ; clause = this.causes[choiceOf(this.trail[at])] ?? []) {
      for (const claim of clause) {
        const choice = choiceOf(claim);
        if (seen.has(choice) || this.depths[choice] === 0) continue;
        seen.add(choice);
        this.blame[choice] += this.blameStep;
        if (this.depths[choice] === this.guesses.length) latest++;
        else earlier.push(claim);
      }
      do at--;
      while (!seen.has(choiceOf(this.trail[at])));
      if (--latest === 0) return [opposite(this.trail[at])].concat(earlier);
    }
  }

  /** Goes back to the earliest point at which the clause forces its first claim. */
  private learn(clause: Clause): void {
    const depthAt = (at: number): number => this.depths[choiceOf(clause[at])];
    for (let at = 2; at < clause.length; at++) {
      if (depthAt(at) > depthAt(1)) [clause[1], clause[at]] = [clause[at], clause[1]];
    }
    this.retreat(clause.length > 1 ? depthAt(1) : 0);
    if (clause.length > 1) this.watch(clause);
    this.assert(clause[0], clause);
    this.failures++;
    this.blameStep *= BLAME_GROWTH;
    if (this.blameStep < MOST_BLAME) return;
    this.blame.set(this.blame.map((blame) => blame / MOST_BLAME));
    this.blameStep /= MOST_BLAME;
  }
}

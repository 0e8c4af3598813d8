// A network in virtual time, whose links drop, delay, repeat and are cut, and a party of people who play over it.
import { throughJson } from '../../src/core/data.ts';
import { Random } from '../../src/core/random.ts';
import { Guest } from '../../src/systems/online/rules/guest.ts';
import { Host } from '../../src/systems/online/rules/host.ts';
import { Party } from '../../src/systems/online/rules/party.ts';

export const BUILD = { game: 'sample', version: '1.0.0', hash: 'abc' };
export const TERMS = { level: 'main', options: {}, screen: { width: 360, height: 640 } };
const TICK_MS = 100;

/** Percentages, and the longest delay. */
export const PERFECT = { drops: 0, repeats: 0, delayMs: 0 };

/** A link that, like a relay's, outlasts the host's end of it. */
class GuestEnd {
  kind = 'relay';
  state = 'connecting';
  far;
  /** Carries nothing, and says nothing of it. */
  isSilent = false;
  onMessage;
  onChange;

  constructor(
    private readonly world: Simulation,
    private readonly person: Person,
  ) {}

  connect() {
    const far = {
      kind: 'relay',
      state: 'open',
      onMessage: undefined,
      send: (text) => {
        this.person.heard?.push(text);
        this.world.inspect?.(this.person, text);
        this.carry(far, () => this.onMessage?.(text));
      },
      close: () => this.far === far && this.cut(),
    };
    this.far = far;
    this.state = 'open';
    this.world.host.accept(far);
  }

  cut() {
    if (this.far) this.far.state = 'closed';
    this.far = undefined;
    if (this.state === 'open') this.state = 'connecting';
    this.world.later(0, () => this.onChange?.());
  }

  send(text) {
    const { far } = this;
    this.carry(far, () => far.onMessage?.(text));
  }

  close() {
    this.cut();
    this.state = 'closed';
  }

  private carry(far, deliver) {
    const { random, faults } = this.world;
    if (!far || this.isSilent || random.chance(faults.drops, 100)) return;
    do this.world.later(random.below(faults.delayMs + 1), () => far === this.far && deliver());
    while (random.chance(faults.repeats, 100));
  }
}

class Person {
  guest: Guest;
  link: GuestEnd;
  /** Everything that the host has sent to them, and every answer that they have had. */
  heard?: string[] = [];
  answers = [];
  isAsking = false;
  /** Until this time their link cannot connect. */
  offlineUntil = 0;
  onNews;

  constructor(
    private readonly world: Simulation,
    readonly name: string,
    readonly identity = {},
    readonly token = world.secret(),
  ) {
    this.reload();
  }

  get sight() {
    return this.guest.state?.sight;
  }

  get id() {
    return this.guest.state.you;
  }

  reload() {
    const { world, name, token } = this;
    this.link?.close();
    this.link = new GuestEnd(world, this);
    this.isAsking = false;
    const identity = { build: BUILD, token, page: world.secret(), name, ...this.identity };
    this.guest = new Guest(identity, this.link, world.clock());
    this.guest.onHandover = (party) => world.inherit(party);
    this.guest.onNews = (news) => {
      if (news.answer) this.answers.push(news.answer);
      if (news.answer) this.isAsking = false;
      this.onNews?.(news);
    };
  }

  goOffline(ms = Infinity) {
    this.link.cut();
    this.offlineUntil = this.world.time + ms;
  }

  ask(intent) {
    this.isAsking = true;
    this.guest.ask(intent);
  }

  move(move, { round, step } = this.sight) {
    this.ask({ type: 'move', round, step, move });
  }
}

export class Simulation {
  time = 0;
  host: Host;
  people: Person[] = [];
  faults = PERFECT;
  saved;
  /** How long a save takes to reach the disk. */
  diskMs = 0;
  isCutOff = false;
  /** Told of everything that the host sends, and of everything that it saves. */
  inspect;
  onSave;
  readonly random: Random;
  private queue = [];

  /** The first of `names` is the host's own player. */
  constructor(
    readonly game,
    names: string[],
    readonly settings = {},
  ) {
    this.random = Random.seeded(settings.seed ?? 'simulation');
    this.game = { build: BUILD, setupFor: () => null, ...game };
    const first = new Person(this, names[0]);
    this.people.push(first);
    this.startHost(Party.found(this.game, TERMS, first.token, names[0]));
    for (const name of names.slice(1)) this.join(name);
    this.run(TICK_MS);
  }

  get table() {
    return this.host.party.round.table;
  }

  get step() {
    return this.host.party.round.step;
  }

  secret = () => Array.from({ length: 24 }, () => this.random.pick([...'abcdefghijklmnopqrstuvwxyz'])).join('');

  /** Each device's clock has a beginning of its own, and runs up to 1% fast or slow. */
  clock() {
    const [offset, rate] = [this.random.below(1e9), 1 + (this.random.below(201) - 100) / 10_000];
    return () => offset + this.time * rate;
  }

  join(name: string, identity = {}, token?: string) {
    const person = new Person(this, name, identity, token);
    this.people.push(person);
    this.run(2 * TICK_MS);
    return person;
  }

  /** Everyone says that they are ready, and the host starts. */
  start() {
    for (const person of this.people) person.ask({ type: 'ready', ready: true });
    this.run(TICK_MS);
    this.host.start();
    this.run(TICK_MS);
    return this;
  }

  /** All that survives is what was last saved. */
  crashHost() {
    this.inherit(this.saved);
  }

  inherit(saved) {
    for (const { link } of this.people) link.cut();
    this.startHost(Party.resume(this.game, throughJson(saved)));
  }

  later(ms: number, act) {
    const at = this.time + ms;
    this.queue.splice(this.queue.findLastIndex((other) => other.at <= at) + 1, 0, { at, act });
  }

  run(ms: number) {
    for (const end = this.time + ms; this.time < end;) {
      const next = this.time + TICK_MS;
      while (this.queue[0]?.at <= next) {
        const { at, act } = this.queue.shift();
        this.time = at;
        act();
      }
      this.time = next;
      this.host.tick();
      for (const { link, guest, offlineUntil } of this.people) {
        if (link.state === 'connecting' && this.time >= offlineUntil) link.connect();
        guest.tick();
      }
    }
  }

  private startHost(party) {
    const save = (saved, onStored) => {
      const store = () => {
        // A write that a crash has overtaken never reaches the disk.
        if (this.diskMs > 0 && this.host.party !== party) return;
        this.saved = saved;
        onStored();
      };
      this.onSave?.(party);
      if (this.diskMs > 0) this.later(this.diskMs, store);
      else store();
    };
    const usual = { standInMs: 30_000, spectators: true, chat: true, isCutOff: () => this.isCutOff };
    this.host = new Host(party, { ...usual, ...this.settings, now: this.clock(), secret: this.secret, save });
  }
}

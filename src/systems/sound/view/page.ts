// Subscribes music, effects and vibration to the state.

import { own } from '../../../core/data.ts';
import type { GameData } from '../../../player/game-data.ts';
import { closeContext, onGesture, watchForStall } from '../../../player/page/audio-context.ts';
import { isWonByPerson, modeOf } from '../../../player/progress.ts';
import type { AppState } from '../../../player/state.ts';
import type { PageHooks } from '../../../player/system.ts';
import { type Ambience, type AnyTabletop, deviceSetting } from '../../../player/tabletop.ts';
import { currentBeat } from '../../../stage/stage.ts';
import { Band, type Score } from './band.ts';
import { Mixer } from './mixer.ts';

const VOLUMES: Record<string, number> = { off: 0, low: 0.45, high: 1 };
/** The cues of the screens, which most games leave silent. */
const OPTIONAL = ['title', 'begin', 'end'];
const DUCKED = 0.4;
const KEEP_UP_MS = 120;

function ambienceOf(tabletop: AnyTabletop, score: Score, { play }: AppState): Ambience {
  if (!play) return {};
  const beat = currentBeat(play.stage);
  const view = beat?.view ?? play.view;
  const mode = modeOf(tabletop, play.choice);
  if (mode) return mode.ambience(view);
  const outcome = beat ? undefined : play.table.outcome();
  const ending = outcome && (isWonByPerson(tabletop, play.choice, outcome) ? 'won' : 'lost');
  return { music: own(score.levels, play.choice.level), board: view, ending };
}

class Sound {
  private playing?: { mixer: Mixer<AudioContext>; band: Band; isSteady: boolean; isStalled(): boolean };
  private state?: AppState;
  private ambience: Ambience = {};

  constructor(
    private readonly tabletop: AnyTabletop,
    private readonly score: Score,
  ) {
    onGesture(() => this.wake(this.playing?.isStalled()));
    window.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('button:not(.target)') && this.effect('button'),
      true,
    );
    document.addEventListener('visibilitychange', () => this.playing && this.wake());
    setInterval(() => this.playing?.band.keepUp(), KEEP_UP_MS);
  }

  effect(name: string): void {
    const { sound, effects, vibration } = this.state?.settings ?? {};
    const { vibrate = 0 } = own(this.score.effects, name) ?? {};
    if (sound === 'on' && effects !== 'off' && this.playing?.mixer.context.state === 'running')
      this.playing.band.effect(name);
    if (vibration === 'on' && vibrate > 0 && this.playing) navigator.vibrate?.(vibrate);
  }

  follow(state: AppState): void {
    const before = this.state;
    const { ending, sound } = this.ambience;
    this.state = state;
    this.ambience = ambienceOf(this.tabletop, this.score, state);
    if (state.settings !== before?.settings && this.playing) this.wake();
    else this.conduct();
    if (this.ambience.ending && !ending) this.effect(this.ambience.ending);
    if (this.ambience.sound && this.ambience.sound !== sound) this.effect(this.ambience.sound);
    const [was, now] = [before?.play?.table, state.play?.table];
    if (was && now?.hasLogOf(was) && now.length > was.length) this.effect('move');
  }

  /** Starts, suspends or remakes the audio context, to suit the settings and whether the page can be seen. */
  private wake(isStalled = false): void {
    const { sound, steady } = this.state?.settings ?? {};
    const Context = window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;
    const isSteady = steady === 'on';
    const isWanted = sound === 'on' && !document.hidden;
    if (!Context) return;
    if (isWanted && (isStalled || this.playing?.isSteady !== isSteady)) {
      closeContext(this.playing?.mixer.context);
      const mixer = new Mixer(
        new Context({ latencyHint: isSteady ? 'playback' : 'interactive' }),
        this.score.recordings,
      );
      this.playing = {
        mixer,
        band: new Band(mixer, this.score, this.state?.seeds.base ?? ''),
        isSteady,
        isStalled: watchForStall(mixer.context),
      };
    }
    const context = this.playing?.mixer.context;
    (isWanted ? context?.resume() : context?.suspend())?.catch(() => {});
    this.conduct();
  }

  private conduct(): void {
    if (!this.playing || !this.state) return;
    const { mixer, band } = this.playing;
    const { settings, sheets } = this.state;
    const { music = this.score.usual, board, ending } = this.ambience;
    const isDucked = sheets.some((sheet) => sheet !== 'result');
    band.mood = (board !== undefined && this.tabletop.board.mood?.(board)) || { progress: 0.3, tension: 0 };
    mixer.setBrightness(band.mood.progress);
    mixer.setLevel('music', VOLUMES[settings.music] * (isDucked ? DUCKED : 1), 0.4);
    mixer.setLevel('effects', VOLUMES[settings.effects], 0.01);
    if (ending) band.resolve();
    else if (settings.music === 'off') band.stop();
    else band.start(music);
  }
}

const settings = () => [
  ...['music', 'effects'].map((id) => ({ ...deviceSetting(id, 'off', 'low', 'high'), initial: 'high' })),
  ...('vibrate' in navigator && 'ontouchstart' in window ? [deviceSetting('vibration', 'on', 'off')] : []),
  deviceSetting('steady', 'off', 'on'),
];

export default function soundHooks(data: GameData): PageHooks {
  const score = data.sound as Score;
  let sound: Sound;
  return {
    tabletop(tabletop) {
      sound = new Sound(tabletop, score);
      return {
        ...tabletop,
        settings: [...settings(), ...(tabletop.settings ?? [])],
        sound(name) {
          if (tabletop.sound) tabletop.sound(name);
          else if (score.hasOwnCues && !own(score.effects, name) && !OPTIONAL.includes(name))
            console.warn(`There is no sound "${name}".`);
          sound.effect(name);
        },
      };
    },
    shown: (state) => sound.follow(state),
  };
}

// What a game's own code may use. Everything exported here is promised for good.

export { treeSearch } from './core/bots/thinker.ts';
export { checkRules, type RulesFault } from './core/conformance.ts';
export type { DeepReadonly, Json } from './core/data.ts';
export { canAct, type Effect, runEffect, type Vocabulary } from './core/effects/effect.ts';
export type { Venue } from './core/effects/venue.ts';
export type { Log } from './core/log.ts';
export { type Phrase, phrase } from './core/phrase.ts';
export type { Random } from './core/random.ts';
export type { Outcome, Rules, Seat, Stamped, Turn } from './core/rules.ts';
export { Table } from './core/table.ts';
export type { Board, Change, Control, Gauge, Gesture, Moment, OverlayProps, Reaction } from './player/board.ts';
export * as icons from './player/control-icons.ts';
export type { GameData } from './player/game-data.ts';
export type { Assets } from './player/page/bare.ts';
export { type Choice, defineTabletop, type Tabletop } from './player/tabletop.ts';
export type { Beat, Cue, Step } from './stage/beats.ts';
export { easeIn, easeInOut, easeOut, overshoot } from './stage/easing.ts';
export { type Clock, ConstantClock, ScriptedClock, WallClock } from './stage/engine/clocks.ts';
export {
  createEngine,
  type Engine,
  type EngineApi,
  type Frame,
  type Game,
  type Transition,
} from './stage/engine/engine.ts';
export type { Art, Face } from './stage/faces.ts';
export { arc, cut, fall, glide, type Motion, pulse, shake, twirled, vanish } from './stage/motions.ts';
export { type Pose, pose, type Scene, type Target, type Viewport } from './stage/scene.ts';
export { fitPicture, roundedRectangle } from './stage/shapes.ts';

// An extra that leaves a page's frames to the test, and keeps what its painter is given.
import { ConstantClock } from '../../../src/stage/engine/clocks.ts';
import { Painter } from '../../../src/stage/painter.ts';

export default () => ({
  clock: new ConstantClock(1000 / 60),
  host: (host) => ({ ...host, seed: 'traced' }),
  start({ engine }) {
    const painted = [];
    const { paint } = Painter.prototype;
    Painter.prototype.paint = function (frame, poses, ...rest) {
      painted.push([frame.time, poses]);
      return paint.call(this, frame, poses, ...rest);
    };
    engine.run = () => new Promise(() => {});
    Object.assign(window, { spy: { engine, painted } });
  },
});

// What a tutorial shows over its board: the step's words, and rings on what it points at.
import { useLayoutEffect } from 'preact/hooks';
import { CLOSE } from '../../../player/icons.ts';
import { layoutFor } from '../../../player/layout.ts';
import { cameraOf } from '../../../player/making-way.ts';
import { Button } from '../../../player/screens/parts.tsx';
import type { ScreenProps } from '../../../player/screens/shell.ts';
import { type Box, centreOf, type Target, targetAt } from '../../../stage/scene.ts';
import { isStill } from '../../../stage/stage.ts';
import { isOnlyRead, stepsOn } from './course.ts';
import { TUTORIAL, type Tutorial } from './steps.ts';

function useRingOnControl(action: string | undefined): void {
  useLayoutEffect(() => {
    const all = Array.from(document.querySelectorAll('[data-action]'));
    const control = all.find((each) => each.getAttribute('data-action') === action);
    control?.setAttribute('data-pointed', '');
    return () => control?.removeAttribute('data-pointed');
  });
}

export function Coach({ shell, state, tutorial }: ScreenProps & { tutorial: Tutorial }) {
  const { say, input, data } = shell;
  const { play } = state;
  const index = play?.coaching?.step ?? 0;
  const steps = play ? stepsOn(tutorial, play) : [];
  const step = steps[index];
  useRingOnControl(step?.control);
  if (!play || !step) return null;
  const { area } = layoutFor(state.size);
  const { zoom, x, y } = cameraOf(play);
  const over = (box: Box): string =>
    `left:${area.x + x + box.x * zoom}px;top:${area.y + y + box.y * zoom}px;width:${box.width * zoom}px;height:${box.height * zoom}px`;
  const targets = isStill(play.stage) ? play.stage.scene.targets : [];
  const pointed = targets.filter(({ id }) => step.point?.includes(id));
  const isUncovered = (target: Target) => targetAt(play.stage.scene, centreOf(target))?.id === target.id;
  const isLast = index === steps.length - 1;
  return (
    <div class="coach">
      {pointed.map((target) => (
        <span key={target.id} class="coach-ring" style={over(target)} />
      ))}
      {state.tryOut &&
        targets.filter(isUncovered).map((target) => (
          <span key={`id ${target.id}`} class="coach-id" style={over(target)}>
            <b>{target.id}</b>
          </span>
        ))}
      <div class="coach-card" data-notice="tip">
        {tutorial.picture && <img src={data.pictures[tutorial.picture]} alt="" />}
        <p>{say(step.text)}</p>
        {isOnlyRead(step, play) && (
          <Button
            key={index}
            kind="main"
            label={say(isLast ? 'tutorial.done' : 'tutorial.next')}
            onClick={() => input.send(TUTORIAL, 'next')}
          />
        )}
        {!(isLast && isOnlyRead(step, play)) && (
          <Button
            kind="round"
            icon={CLOSE}
            label={say('tutorial.skip')}
            onClick={() => input.send(TUTORIAL, 'leave')}
          />
        )}
      </div>
    </div>
  );
}

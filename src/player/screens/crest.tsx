// The picture at the head of a result: the stars won, the winner's face, or a medal.
import type { Outcome } from '../../core/rules.ts';
import { FacePicture, Icon, Stars } from './parts.tsx';
import type { Shell } from './shell.ts';

export const CUP = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8';
export const FLAG = 'M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0';

export const Rays = () => (
  <svg class="rays" viewBox="-50 -50 100 100" aria-hidden="true">
    <radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">
      <stop offset="0.1" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
    <circle r="25" stroke="url(#rays)" />
  </svg>
);

/** It belongs in a sheet of the kind `crested`. `isWon` is whether somebody at this device has won. */
export function Crest({ shell, outcome, isWon }: { shell: Shell; outcome: Outcome; isWon: boolean }) {
  const { winners, stars } = outcome;
  const { name, face } = (winners.length === 1 && shell.tabletop.seat?.(winners[0])) || {};
  return (
    <div class="crest">
      {isWon && <Rays />}
      {isWon && stars !== undefined ? (
        <Stars shell={shell} count={stars} />
      ) : face ? (
        <FacePicture shell={shell} name={face} size={96} />
      ) : (
        <Icon path={isWon ? CUP : FLAG} kind={isWon ? 'medal won' : 'medal'} />
      )}
      {name && <b>{shell.say(name)}</b>}
    </div>
  );
}

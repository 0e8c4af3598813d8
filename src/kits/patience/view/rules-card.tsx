// A card over the table with the rules of the game in play, as boons and relics have left them.
import type { OverlayProps, Phrase } from 'baize';
import type { Move, View } from '../rules/state.ts';
import { rulesOf } from './help.ts';

export function RulesCard({ moment, say, input, name }: OverlayProps<View, Move, unknown> & { name: Phrase }) {
  return (
    <section class="patience-rules" data-scrolls aria-label={say('patience.rules')}>
      <h2>{say(name)}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ul tabIndex={0}>
        {rulesOf(moment.view.game).map((line) => (
          <li key={say(line)}>{say(line)}</li>
        ))}
      </ul>
      <button type="button" onClick={() => input.send('rules')}>
        {say('patience.close')}
      </button>
    </section>
  );
}

// The card that a journey begins with, and the options on it, which the menu also opens.
import { phrase } from '../../../core/phrase.ts';
import { Button, Choices } from '../../../player/screens/parts.tsx';
import { PACE } from '../rules/book.ts';
import { Doors } from './hud.tsx';
import { MAP } from './icons.ts';
import { openOptions } from './menu.ts';
import { CONTINUE, Emblem, Panel, Scenery, Showpiece } from './parts.tsx';
import { useGuide } from './screen-context.ts';

/** More hearts than this would not fit in a row. */
const MOST_HEARTS = 9;

export function Options() {
  const guide = useGuide();
  const { book, kit, shell, state, play } = guide;
  const offered = (kit.options ?? []).map((option) => ({
    ...option,
    values: option.values.filter(({ id }) => book.options[option.id]?.includes(id)),
  }));
  const open = openOptions(guide, guide.moves());
  return (
    <Choices
      shell={shell}
      options={[...offered, PACE].filter(({ id }) => open.includes(id))}
      values={state.options}
      action={(choice) => play({ type: 'option', ...choice })}
    />
  );
}

export function Outset() {
  const { book, state, shell, say, play } = useGuide();
  const { scenery } = book.map.shape === 'run' ? book.map.seasons[0] : book.map.stops[0];
  return (
    <Panel
      kind="outset"
      title={say('journey.outset.title')}
      art={scenery ? <Scenery picture={scenery} /> : <Showpiece sort="map" of={{ picture: shell.data.cover }} shines />}
      foot={<Button kind="main" icon={MAP} label={say('journey.outset.begin')} onClick={() => play(CONTINUE)} />}
    >
      {state.lives !== null && (
        <p class="hearts">
          {Array.from({ length: Math.min(state.lives, MOST_HEARTS) }, (_, index) => (
            <Emblem key={index} sort="life" />
          ))}
          <b>{say(phrase('journey.outset.lives', { count: state.lives }))}</b>
        </p>
      )}
      <Options />
      <Doors />
    </Panel>
  );
}

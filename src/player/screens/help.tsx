// How to play.
import type { ComponentChildren } from 'preact';
import { helpOf } from '../progress.ts';
import type { Chapter } from '../tabletop.ts';
import { FacePicture, Sheet } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';
import { walksTargets } from './targets.tsx';

/** A page cannot ask whether there is a keyboard, so a device whose only pointer is a finger is taken to have none. */
const hasKeyboard = (): boolean =>
  !matchMedia('(pointer: coarse)').matches || matchMedia('(any-pointer: fine)').matches;

export function keyboardChapters({ shell, state }: ScreenProps): Chapter[] {
  if (!walksTargets(shell.tabletop.board) || !hasKeyboard()) return [];
  const hasLayers = state.play?.stage.scene.targets.some(({ blocked }) => blocked);
  return [{ title: 'help.keyboard', items: [{ text: 'help.keys' }].concat(hasLayers ? { text: 'help.layers' } : []) }];
}

interface ProseProps {
  shell: Shell;
  chapters: readonly Chapter[];
  /** Turns a paragraph's words into what is shown. */
  dress?(text: string): ComponentChildren;
}

export const Prose = ({ shell, chapters, dress = String }: ProseProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
  <div class="prose" tabIndex={0}>
    {chapters.map(({ title, items }) => (
      <section key={title}>
        <h3>{shell.say(title)}</h3>
        {items
          .filter(({ isOnKeys, byTouch }) => !isOnKeys || byTouch || hasKeyboard())
          .map(({ text, byTouch = text, faces = [], picture }) => (
            <div key={text} class={faces.length > 2 ? 'item stacked' : 'item'}>
              {picture && <img class="item-faces" src={shell.data.pictures[picture]} alt="" />}
              {faces.length > 0 && (
                <div class="item-faces">
                  {faces.map((name) => (
                    <FacePicture key={name} shell={shell} name={name} size={48} />
                  ))}
                </div>
              )}
              <p>{dress(shell.say(hasKeyboard() ? text : byTouch))}</p>
            </div>
          ))}
      </section>
    ))}
  </div>
);

export function Help({ shell, state }: ScreenProps) {
  const chapters = (helpOf(shell.tabletop, state.profile) ?? []).concat(keyboardChapters({ shell, state }));
  return (
    <Sheet shell={shell} title={shell.say('help.title')} kind="broad">
      <Prose shell={shell} chapters={chapters} />
    </Sheet>
  );
}

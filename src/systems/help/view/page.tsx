// The module that goes into the page of a game with its own How to play: a contents page, and a page for each chapter.
import { type ComponentChildren, h } from 'preact';
import { useState } from 'preact/hooks';
import type { GameData } from '../../../player/game-data.ts';
import { BACK } from '../../../player/icons.ts';
import { helpOf } from '../../../player/progress.ts';
import { keyboardChapters, Prose } from '../../../player/screens/help.tsx';
import { Button, Sheet } from '../../../player/screens/parts.tsx';
import type { ScreenProps } from '../../../player/screens/shell.ts';
import type { PageHooks } from '../../../player/system.ts';
import { chaptersOf, type Guidebook, type Run, runsOf } from './chapters.ts';

const show = (run: Run): ComponentChildren => (typeof run === 'string' ? run : h(run.tag, null, ...run.runs.map(show)));
const marked = (text: string): ComponentChildren => runsOf(text).map(show);

function Book({ shell, state }: ScreenProps) {
  const { say, data, tabletop } = shell;
  const generated = helpOf(tabletop, state.profile) ?? [];
  const chapters = chaptersOf(data.help as Guidebook, generated).concat(keyboardChapters({ shell, state }));
  const [open, setOpen] = useState(chapters.length > 1 ? -1 : 0);
  const buttonTo = (index: number) => (
    <Button key={index} label={say(chapters[index].title)} onClick={() => setOpen(index)} />
  );
  return (
    <Sheet key={open} shell={shell} title={say('help.title')} kind="broad">
      {open < 0 ? (
        chapters.map((_, index) => buttonTo(index))
      ) : (
        <>
          <Prose shell={shell} chapters={[chapters[open]]} dress={marked} />
          {chapters.length > 1 && (
            <div class="row">
              <Button icon={BACK} label={say('help.contents')} onClick={() => setOpen(-1)} />
              {open + 1 < chapters.length && buttonTo(open + 1)}
            </div>
          )}
        </>
      )}
    </Sheet>
  );
}

export default function helpHooks(_: GameData): PageHooks {
  return {
    // A game with no generated help has a button for How to play all the same.
    tabletop: (given) => ({ help: [], ...given }),
    sheet: ({ sheets }) => (sheets[sheets.length - 1] === 'help' ? Book : undefined),
  };
}

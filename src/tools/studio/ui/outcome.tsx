// Beside a draft: its faults, and the game as it would be with the draft saved.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Situation } from '../../../content/situation.ts';
import { messageOf } from '../../../core/thrown.ts';
import { windowFor } from '../../driver/screens.ts';
import type { Probe } from '../probe/probe.ts';
import type { Checked, Fields, Remark } from '../protocol.ts';
import type { OpenFile } from './drafts.ts';
import { Floor, Frame } from './frames.tsx';
import { ask } from './link.ts';
import { Choices, Notice, Section } from './parts.tsx';

/** A draft is checked once typing has paused for so long. */
const QUIET_MS = 250;
const MOST_REMARKS = 5;
const SCREENS = [
  { value: true, name: 'Title' },
  { value: false, name: 'In play' },
];

export type Found = Partial<Checked> & {
  readonly file?: OpenFile;
  readonly fault?: string /** The draft that was checked. */;
  readonly fields?: Fields;
};

export function useChecked(file: OpenFile, build: number): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    if (!file.sheet || file.newer) return undefined;
    let isWanted = true;
    const { fields } = file;
    const check = async (): Promise<void> => {
      const answer: Found = await ask<Checked>('/check', file.draft).catch((thrown) => ({ fault: messageOf(thrown) }));
      // A file that breaks its schema is checked no further, so its pickers keep what they last had.
      const isSilent = !answer.page && Object.keys(answer.choices ?? {}).length === 0;
      if (isWanted)
        setFound((last) => ({
          ...answer,
          file,
          fields,
          ...(isSilent && last.file === file && { choices: last.choices }),
        }));
    };
    const timer = setTimeout(check, found.file === file ? QUIET_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [file, file.fields, file.sheet, file.newer, build]);
  return found.file === file ? found : {};
}

interface Props {
  readonly file: OpenFile;
  readonly found: Found;
  /** Whether it opens on the game's title screen, and not on a board. */
  readonly isOnTitle?: boolean;
  /** Default: where the draft can be seen at work. */
  readonly situation?: Situation;
  /** The warnings to list. Default: all. */
  concerns?(remark: Remark): boolean;
}

export function Outcome({ file, found, concerns = () => true, ...props }: Props) {
  const { fault, page, situation = props.situation } = found;
  const remarks = found.remarks?.filter((remark) => remark.severity === 'error' || concerns(remark));
  const [isOnTitle, setOnTitle] = useState(props.isOnTitle ?? false);
  const [portrait, setPortrait] = useState<string>();
  const shown = useRef({ page: 0, situation });
  if (page) shown.current = { page, situation };
  const arrive = ({ stand, preview }: Probe): void => {
    const { situation: now } = shown.current;
    if (now?.face) preview?.portrait(now.face).then(setPortrait);
    else setPortrait(undefined);
    if (isOnTitle || !stand) return;
    // Some boards deal by a move of their own, and are bare until then.
    stand.isLive = true;
    stand.open({ seed: '1', ...now, screen: 'tall' }, 0);
    stand.goTo(stand.scene.length, false);
  };
  return (
    <aside class="side verdict" aria-busy={found.fields !== file.fields}>
      <Section title="Does it build?">
        {fault && <Notice tone="bad">{fault}</Notice>}
        {remarks?.length === 0 && <Notice tone="good">The game builds with this.</Notice>}
        {remarks?.slice(0, MOST_REMARKS).map(({ severity, message, field, file: where, line }, index) => (
          <Notice key={index} tone={severity === 'error' ? 'bad' : 'doubtful'}>
            <b>{where === file.sheet?.file ? field : `${where.split('/').slice(-2).join('/')}:${line}`}</b> {message}
          </Notice>
        ))}
        {remarks && remarks.length > MOST_REMARKS && <p class="soft">And {remarks.length - MOST_REMARKS} more.</p>}
      </Section>
      {portrait && <img class="portrait" src={portrait} alt="As players see it" />}
      <div class="toolbar screens">
        <Choices label="Screen" value={isOnTitle} choices={SCREENS} onChoose={setOnTitle} />
      </div>
      <Floor size={windowFor('tall')}>
        <figure class={remarks && !page ? 'stale' : ''}>
          <Frame key={isOnTitle} title="The draft" page={shown.current.page} isStand isSilent onArrive={arrive} />
        </figure>
      </Floor>
    </aside>
  );
}

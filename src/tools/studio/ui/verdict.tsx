// Beside the editor: whether the draft can be played, how often bots win it, and the real board with it on.

import { useEffect, useState } from 'preact/hooks';
import { throughJson } from '../../../core/data.ts';
import { messageOf } from '../../../core/thrown.ts';
import { windowFor } from '../../driver/screens.ts';
import type { Menu } from '../probe/preview.ts';
import type { Probe } from '../probe/probe.ts';
import type { Remark, Tried, WinRate } from '../protocol.ts';
import type { OpenFile } from './drafts.ts';
import { Floor, Frame } from './frames.tsx';
import { stream } from './link.ts';
import { Notice, Section, Select } from './parts.tsx';

/** A stroke is many changes, and only its last is worth trying. */
const QUIET_MS = 90;
const MOST_SHOWN = 3;
const BOTS = { greedy: 'A bot that takes care', random: 'A bot that plays at random' };

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Rate({ name, rate }: { name: string; rate?: WinRate }) {
  const { wins = 0, games = 0, interval: [low, high] = [0, 0] } = rate ?? {};
  return (
    <div class="rate" data-games={games}>
      <span>{name}</span>
      <b class="figure">{games > 0 ? percent(wins / games) : '–'}</b>
      <div class="meter">
        <div style={{ width: percent(wins / (games || 1)) }} />
        <div class="doubt" style={{ left: percent(low), width: percent(high - low) }} />
      </div>
      <small>
        {games > 0 ? `Won ${wins} of ${games}. Likely ${percent(low)} to ${percent(high)}.` : 'No games yet.'}
      </small>
    </div>
  );
}

interface Found {
  readonly remarks?: readonly Remark[];
  readonly rates?: readonly WinRate[];
  readonly fault?: string;
  /** It is of an earlier draft. */
  readonly isStale?: boolean;
}

export function Verdict({
  file,
  screen,
  passed,
  build,
}: {
  file: OpenFile;
  screen: string;
  passed: string;
  build: number;
}) {
  const [found, setFound] = useState<Found>({});
  const [page, setPage] = useState(0);
  const [options, setOptions] = useState<Record<string, string>>({});
  const [menu, setMenu] = useState<Menu>();
  const { id, fields, sheet, newer } = file;

  useEffect(() => {
    if (!sheet || newer) return undefined;
    const leaving = new AbortController();
    const take = (line: Tried): void => {
      setFound((before) => ('rates' in line ? { ...before, ...line } : { remarks: line.remarks }));
      if ('page' in line && line.page) setPage(line.page);
    };
    const tryIt = () =>
      stream('/try', { ...file.draft, screen, options }, take, leaving.signal).catch((thrown) => {
        if (!leaving.signal.aborted) setFound({ fault: messageOf(thrown) });
      });
    setFound((before) => ({ ...before, isStale: true }));
    const timer = setTimeout(tryIt, QUIET_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [id, fields, sheet, newer, screen, options, build]);

  function arrive(probe: Probe): void {
    setMenu(probe.preview && throughJson(probe.preview.menu()));
    if (!probe.stand) return;
    probe.stand.open({ level: id, screen, options, seed: '1' }, 0);
    probe.stand.goTo(0, false);
  }

  const { remarks, rates, fault, isStale } = found;
  const distinct = [...new Map(remarks?.map((remark) => [remark.message, remark])).values()];
  const isAtFault = remarks?.some(({ severity }) => severity === 'error');
  return (
    <aside class="side verdict" aria-busy={isStale}>
      <Section title="Can it be played?">
        {fault && <Notice tone="bad">{fault}</Notice>}
        {remarks && !isAtFault && <Notice tone="good">{passed}</Notice>}
        {distinct.slice(0, MOST_SHOWN).map(({ severity, message, file: where, line }) => (
          <Notice key={message} tone={severity === 'error' ? 'bad' : 'doubtful'}>
            {where !== sheet?.file && `${where}:${line}: `}
            {message}
          </Notice>
        ))}
      </Section>
      <Section title="How often is it won?">
        {Object.entries(BOTS).map(([bot, name]) => (
          <Rate key={bot} name={name} rate={rates?.find((rate) => rate.bot === bot)} />
        ))}
        <div class="group">
          {menu?.options.map((option) => (
            <Select
              key={option.id}
              label={option.name}
              value={options[option.id] ?? option.initial}
              among={option.values}
              onChoose={(value) => setOptions({ ...options, [option.id]: value })}
            />
          ))}
        </div>
      </Section>
      <Floor size={windowFor(screen)}>
        <figure class={isAtFault ? 'stale' : ''}>
          <Frame title="The draft" page={page} isStand isSilent onArrive={arrive} />
        </figure>
      </Floor>
    </aside>
  );
}

// Keeps what is on the stand as a preset.

import { useState } from 'preact/hooks';
import { counted } from '../../../content/names.ts';
import { throughJson } from '../../../core/data.ts';
import { screenOf } from '../../driver/screens.ts';
import { typeOf } from '../../presets/expectations.ts';
import type { Expectation, Preset } from '../../presets/kind.ts';
import type { Stand } from '../probe/stand.ts';
import { director } from './director.ts';
import { device } from './frames.tsx';
import { ask } from './link.ts';
import { Naming, Select, Tick } from './parts.tsx';

const MOST_EVENTS = 24;

/** What the scene from a move on does now, as what it should always do. */
function expectationsFrom(lead: Stand, at: number): Expectation[] {
  const events = lead.scene.slice(at).flatMap(({ table }) => table.events.map(typeOf));
  const end = lead.tableAt(lead.scene.length);
  const { seat } = director.settings;
  return [
    ...(events.length > 0 ? [{ events: events.slice(0, MOST_EVENTS) }] : []),
    { read: ['outcome'], is: end.outcome() ?? null },
    { read: ['moves', seat], field: 'length', is: end.moves(seat).length },
  ];
}

export function Capture({ onClose }: { onClose(): void }) {
  const { at, moves, lead } = director;
  const [start, setStart] = useState(at);
  const [isTest, setTest] = useState(false);
  const starts = [...new Set([at, Math.max(0, at - 1), 0])].map((move) => {
    const where = move === at ? 'This position' : move === 0 ? 'The opening' : 'Before the last move';
    const left = moves - move;
    return { id: `${move}`, name: `${where}, with ${left > 0 ? counted(left, 'move') : 'no moves'} to play` };
  });
  const capture = async (name: string): Promise<void> => {
    const expect = isTest && lead ? expectationsFrom(lead, start) : undefined;
    const preset: Preset = throughJson({ ...director.from(start), expect });
    const id = await ask<string>('/capture', { name, preset });
    director.open({ preset: id, situation: preset, size: screenOf(device.value) });
  };
  return (
    <Naming title="Capture a preset" action="Save preset" onName={capture} onClose={onClose}>
      <Select label="Starts from" value={`${start}`} among={starts} onChoose={(move) => setStart(Number(move))} />
      <Tick isOn={isTest} onChange={setTest}>
        Make it a test: "baize check" then expects these events and this ending
      </Tick>
    </Naming>
  );
}

// The stand's left side: the game's presets, and what the situation on show is made of.

import { JOURNEY } from '../../../systems/journey/view/mode-id.ts';
import { screenOf } from '../../driver/screens.ts';
import type { Status } from '../protocol.ts';
import { CallLine, callText } from './call-line.tsx';
import { director } from './director.ts';
import { device } from './frames.tsx';
import { Icon } from './icons.tsx';
import { Button, Notice, Section, Select } from './parts.tsx';
import { useWatched } from './store.ts';

export function openPreset({ id, preset }: Status['presets'][number]): void {
  director.open({ preset: id, situation: preset, size: preset.screen ?? screenOf(device.value) });
}

function Presets({ presets, isFolder }: Status) {
  const open = presets.find(({ id }) => id === director.opening.preset);
  const none = isFolder ? 'None yet. Play to a position, and press Capture.' : 'A game that is one file has none.';
  return (
    <Section title="Presets">
      {presets.length === 0 && <p class="soft">{none}</p>}
      <ul class="list">
        {presets.map((listed) => {
          const { id, preset, faults } = listed;
          const verdict = faults?.length ? 'bad' : faults && preset.expect?.length ? 'good' : '';
          return (
            <li key={id}>
              <button type="button" aria-current={listed === open} onClick={() => openPreset(listed)}>
                <span>
                  {id}
                  {preset.note && <small>{preset.note}</small>}
                </span>
                {verdict && (
                  <span class={verdict} title={verdict === 'good' ? 'It comes out as expected' : 'It fails'}>
                    <Icon name={verdict === 'good' ? 'tick' : 'warning'} />
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {open?.faults?.map((fault) => (
        <Notice key={fault} tone="bad">
          {fault}
        </Notice>
      ))}
    </Section>
  );
}

function SetUp() {
  const { menu, situation } = director;
  if (!menu) return null;
  const { level = menu.levels[0].id, journey, options = {}, seed = 'posed' } = situation;
  const listed = menu.levels.find(({ id }) => id === level) ?? menu.levels[Number(level) - 1];
  const levels = [
    ...menu.levels,
    ...(listed ? [] : [{ id: level, name: level }]),
    ...(menu.hasJourney ? [{ id: JOURNEY, name: 'The journey' }] : []),
  ];
  const chooseLevel = (id: string): void =>
    director.setUp(id === JOURNEY ? { journey: true, level: undefined } : { journey: undefined, level: id });
  const shuffle = (): void => director.setUp({ seed: Math.random().toString(36).slice(2, 8) });
  return (
    <Section title="Board">
      {levels.length > 1 && (
        <Select label="Level" value={journey ? JOURNEY : (listed?.id ?? level)} among={levels} onChoose={chooseLevel} />
      )}
      {menu.options.map(({ id, name, values, initial }) => (
        <Select
          key={id}
          label={name}
          value={options[id] ?? initial}
          among={values}
          onChoose={(value) => director.setUp({ options: { ...options, [id]: value } })}
        />
      ))}
      <div class="group">
        <label class="field">
          <span>Seed</span>
          <input
            key={seed}
            defaultValue={seed}
            onChange={({ currentTarget }) => director.setUp({ seed: currentTarget.value })}
          />
        </label>
        <Button icon="dice" label="Another deal" onClick={shuffle} />
      </div>
    </Section>
  );
}

function Poses() {
  const { poses = [], position } = director.situation;
  return (
    <Section title="Poses">
      {position && <p class="soft">From a captured position.</p>}
      <ol class="poses">
        {poses.map((call, index) => (
          <li key={index}>
            <code>{callText(call)}</code>
            <Button
              icon="close"
              label="Remove"
              tone="quiet"
              onClick={() => director.setPoses(poses.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <CallLine
        label="A pose, then its values"
        names={director.lead?.names('poses') ?? []}
        onCall={(call) => director.addPose(call)}
      />
    </Section>
  );
}

export function StandSide({ status }: { status: Status }) {
  useWatched(director);
  return (
    <aside class="side">
      <Presets {...status} />
      <SetUp />
      <Poses />
    </aside>
  );
}

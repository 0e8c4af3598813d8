// Settings, and the sheets that it leads to: progress, erasing it, and the credits.
import { useMemo, useRef, useState } from 'preact/hooks';
import { phrase } from '../../core/phrase.ts';
import { download, pickFile } from '../page/download.ts';
import { valuesOf } from '../progress.ts';
import { makeCode } from '../saves/code.ts';
import { evictionRisk } from '../saves/eviction.ts';
import { deviceSetting, type Option } from '../tabletop.ts';
import { Button, Choices, Sheet } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';

function settingsOf({ data, tabletop }: Shell): Option[] {
  const languages = data.languages.map(({ code, name }) => ({ id: code, name: { text: name } }));
  return [
    ...(languages.length > 1 ? [{ ...deviceSetting('language'), values: languages }] : []),
    // These come early, since a player may need them to read the rest.
    deviceSetting('size', 'normal', 'large', 'largest'),
    deviceSetting('colours', 'device', 'game', 'dark', 'contrast-dark', 'contrast-light'),
    ...(tabletop.sound ? [deviceSetting('sound', 'on', 'off')] : []),
    ...(tabletop.settings ?? []),
    deviceSetting('motion', 'full', 'less'),
  ];
}

export function Settings({ shell, state }: ScreenProps) {
  const { say, send } = shell;
  const options = settingsOf(shell).filter(({ id }) => !state.play?.remote?.settings?.[id]);
  return (
    <Sheet shell={shell} title={say('settings.title')} kind="broad">
      <Choices shell={shell} options={options} values={valuesOf(options, state.settings)} action="setting" />
      <div class="row">
        <Button label={say('saves.title')} onClick={() => send('sheet', 'saves')} />
        <Button label={say('playLog.title')} onClick={() => send('sheet', 'playLog')} />
        <Button label={say('credits.title')} onClick={() => send('sheet', 'credits')} />
      </div>
    </Sheet>
  );
}

export function Saves({ shell, state }: ScreenProps) {
  const { data, doubtfulSave, say, send } = shell;
  const text = useMemo(() => makeCode(shell.profileToSave(state), data), [state.profile, state.play?.table]);
  const load = (code: string) => send('loadCode', code);
  const risk = evictionRisk();
  const code = useRef<HTMLTextAreaElement>(null);
  const [pasted, setPasted] = useState('');
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => {
    code.current?.select();
    // The newer clipboard calls are missing from old phones, and from pages that are not served securely.
    setCopied(document.execCommand('copy'));
  };
  return (
    <Sheet shell={shell} title={say('saves.title')}>
      {risk && <p>{say(`trouble.${risk}`)}</p>}
      <label>
        {say('saves.export')}
        <textarea ref={code} readOnly value={text} />
      </label>
      <div class="row">
        <Button label={say(isCopied ? 'saves.copied' : 'saves.copy')} onClick={copy} />
        <Button label={say('playLog.save')} onClick={() => download(`${data.id}-progress.txt`, text, 'text/plain')} />
      </div>
      <label>
        {say('saves.import')}
        <textarea spellcheck={false} value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
      </label>
      <div class="row">
        <Button label={say('saves.load')} disabled={pasted.trim() === ''} onClick={() => load(pasted)} />
        <Button label={say('playLog.open')} onClick={() => pickFile(load)} />
      </div>
      {Object.keys(state.profile.replaced ?? {}).length > 0 && (
        <Button label={say('saves.bringBack')} onClick={() => send('bringBack')} />
      )}
      {doubtfulSave && (
        <Button
          label={say(phrase('saves.adopt', { title: doubtfulSave.title }))}
          onClick={() => load(makeCode(doubtfulSave.profile, data))}
        />
      )}
      <Button kind="danger" label={say('saves.erase')} onClick={() => send('sheet', 'erase')} />
    </Sheet>
  );
}

export function Erase({ shell }: ScreenProps) {
  const { say, send } = shell;
  const erase = (): void => {
    shell.erasePlayLog();
    send('erase');
  };
  return (
    <Sheet shell={shell} title={say('saves.erase')}>
      <p id="gist">{say('saves.eraseAsk')}</p>
      <Button kind="main" label={say('saves.keep')} onClick={() => send('back')} />
      <Button kind="danger" label={say('saves.erase')} onClick={erase} />
    </Sheet>
  );
}

export function Credits({ shell }: ScreenProps) {
  const { data, say } = shell;
  return (
    <Sheet shell={shell} title={say('credits.title')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="prose" tabIndex={0}>
        <h3>{say('game.title')}</h3>
        <p>{say(phrase('credits.version', { version: data.version }))}</p>
        {data.credits.map(({ what, by, licence, address }) => (
          <section key={what}>
            <h3>{what}</h3>
            <p>{[by, licence, address].filter(Boolean).join(' · ')}</p>
          </section>
        ))}
      </div>
    </Sheet>
  );
}

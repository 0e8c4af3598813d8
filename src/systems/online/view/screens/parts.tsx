// The parts that the screens of online play share.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Phrase } from '../../../../core/phrase.ts';
import { BACK, TICK } from '../../../../player/icons.ts';
import { Button, Scene } from '../../../../player/screens/parts.tsx';
import type { ScreenProps, Shell } from '../../../../player/screens/shell.ts';
import { reveal } from '../../../../stage/engine/focus.ts';
import { qrOf } from '../../links/qr.ts';
import { canScan, scan } from '../../links/scan.ts';
import type { Online, Panel } from '../online.ts';

export const PEOPLE =
  'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.4a3.5 3.5 0 010 6.2M18.5 14.6c1.8 1.1 3 3.1 3 5.4';
export const INVITE = 'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M19 7v6M16 10h6';
export const LEAVE = 'M10 4H5v16h5M15 8l4 4-4 4M9 12h10';
const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
const CAMERA = 'M3 8h4l2-3h6l2 3h4v11H3zM12 16a3 3 0 100-6 3 3 0 000 6z';

export interface OnlineProps extends ScreenProps {
  online: Online;
}

export function openPanel({ online, shell }: OnlineProps, panel: Panel): void {
  online.panel = panel;
  shell.send('sheet', 'menu');
}

/** A whole screen, whose middle scrolls. */
export function Frame(props: {
  shell: Shell;
  title: Phrase;
  corner?: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}) {
  const { say, send } = props.shell;
  return (
    <Scene name={props.foot ? 'online' : 'online narrow'}>
      <header>
        <Button kind="round" icon={BACK} label={say('menu.back')} onClick={() => send('back')} />
        <h1>{say(props.title)}</h1>
        <span class="online-corner">{props.corner}</span>
      </header>
      <div class="online-body">{props.children}</div>
      {props.foot && <div class="online-foot">{props.foot}</div>}
    </Scene>
  );
}

export function Notice({ shell, text }: { shell: Shell; text: Phrase | undefined }) {
  const line = useRef<HTMLParagraphElement>(null);
  const said = text && shell.say(text);
  useLayoutEffect(() => {
    if (line.current) reveal(line.current);
  }, [said]);
  return said ? (
    <p ref={line} class="online-notice" role="alert">
      {said}
    </p>
  ) : null;
}

export const Waiting = ({ shell, text }: { shell: Shell; text: Phrase }) => (
  <p class="online-waiting" role="status">
    <span class="online-spinner" />
    {shell.say(text)}
  </p>
);

function Qr({ shell, text }: { shell: Shell; text: string }) {
  const { size, path } = useMemo(() => qrOf(text), [text]);
  return (
    <svg class="online-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={shell.say('online.qr')}>
      <path d={path} />
    </svg>
  );
}

/** The page's own address with a code in it, or just the code if nobody else can open that address. */
export const linkTo = (kind: 'room' | 'invite', code: string): string =>
  /^https?:$/.test(location.protocol) ? `${location.href.split('#')[0]}#${kind}=${code}` : code;

/** Text to carry to another device: to scan, or to copy. */
export function Carried({ shell, label, text }: { shell: Shell; label: Phrase; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    // The newer clipboard calls are missing from old phones, and from pages that are not served securely.
    if (document.execCommand('copy')) setCopied(text);
  };
  const isCopied = copied === text;
  return (
    <div class="online-carried">
      <Qr shell={shell} text={text} />
      <div class="online-entry">
        <input ref={field} class="online-field carried" readOnly value={text} aria-label={shell.say(label)} />
        <Button
          icon={isCopied ? TICK : COPY}
          label={shell.say(isCopied ? 'online.copied' : 'online.copy')}
          onClick={copy}
        />
      </div>
    </div>
  );
}

function Camera({ onDone }: { onDone(text: string | undefined): void }) {
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => (video.current ? scan(video.current, onDone) : undefined), []);
  return <video ref={video} class="online-camera" muted />;
}

interface EntryProps {
  shell: Shell;
  label: Phrase;
  action: Phrase;
  disabled?: boolean;
  /** What it holds at first. */
  initial?: string;
  onEnter(text: string): void;
}

/** Where a code is typed, pasted or scanned. */
export function Entry({ shell: { say }, label, action, disabled, initial = '', onEnter }: EntryProps) {
  const [text, setText] = useState(initial);
  const [camera, setCamera] = useState<'off' | 'on' | 'missing'>('off');
  const isReady = !disabled && text.trim() !== '';
  const scanned = (found: string | undefined): void => {
    setCamera(found === undefined ? 'missing' : 'off');
    if (found === undefined) return;
    setText(found);
    onEnter(found);
  };
  return (
    <>
      <div class="online-entry">
        <input
          class="online-field"
          aria-label={say(label)}
          placeholder={say(label)}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && isReady && onEnter(text)}
        />
        <Button label={say(action)} disabled={!isReady} onClick={() => onEnter(text)} />
      </div>
      {camera === 'on' && <Camera onDone={scanned} />}
      {camera === 'missing' && <p role="alert">{say('online.noCamera')}</p>}
      {canScan() && (
        <Button
          icon={CAMERA}
          label={say(camera === 'on' ? 'online.stopScan' : 'online.scan')}
          onClick={() => setCamera(camera === 'on' ? 'off' : 'on')}
        />
      )}
    </>
  );
}

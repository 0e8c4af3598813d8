// What people in a party write to each other. A line is only ever shown as text: never as markup, a link or a word key.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { phrase } from '../../../../core/phrase.ts';
import { Button, Sheet } from '../../../../player/screens/parts.tsx';
import { focusOn } from '../../../../stage/engine/focus.ts';
import { LONGEST_CHAT_LINE } from '../../rules/protocol.ts';
import { nameOf } from '../names.ts';
import { Notice, openPanel } from './parts.tsx';
import type { PartyProps } from './people.tsx';
import { troubleOf } from './status.tsx';

const CHAT = 'M4 5h16v11h-9l-5 4v-4H4z';

export function ChatButton({ kind = 'round', ...props }: PartyProps & { kind?: 'round' | '' }) {
  const { shell, online, session, told } = props;
  if (!online.context.online.chat) return null;
  const count = session.chat.unreadIn(told).length;
  const label = shell.say(count > 0 ? phrase('online.chat.unread', { count }) : 'online.chat.title');
  return (
    <span class="online-chat-button">
      <Button kind={kind} icon={CHAT} label={label} onClick={() => openPanel(props, 'chat')} />
      {count > 0 && kind === 'round' && <b aria-hidden="true">{count}</b>}
    </span>
  );
}

export function ChatSheet({ shell, state, session, told }: PartyProps) {
  const { say } = shell;
  const { chat = [] } = told.lobby;
  const last = chat[chat.length - 1]?.serial ?? 0;
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(session.chat.draft);
  session.chat.draft = draft;
  session.chat.markRead(last);
  useLayoutEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, [last, state.size]);
  const isReady = draft.trim() !== '';
  const send = (): void => {
    if (isReady) session.guest?.ask({ type: 'say', text: draft });
    setDraft('');
    focusOn(field.current);
  };
  return (
    <Sheet shell={shell} title={say('online.chat.title')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={log} class="online-chat" role="log" aria-label={say('online.chat.title')} tabIndex={0}>
        {chat.length === 0 && <small>{say('online.chat.empty')}</small>}
        {chat.map((line) => (
          <p key={line.serial} class={line.id === told.you ? 'own' : ''}>
            <bdi>{say(nameOf(line))}</bdi>
            <span dir="auto">{line.text}</span>
          </p>
        ))}
      </div>
      <Notice shell={shell} text={troubleOf(session)} />
      <div class="online-entry">
        <input
          ref={field}
          class="online-field"
          dir="auto"
          aria-label={say('online.chat.field')}
          placeholder={say('online.chat.field')}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_CHAT_LINE}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && send()}
        />
        <Button label={say('online.chat.send')} disabled={!isReady} onClick={send} />
      </div>
    </Sheet>
  );
}

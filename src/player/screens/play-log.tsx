// The sheet of the play log: watch a game again, save the log as a file, or open one.
import { useState } from 'preact/hooks';
import { phrase } from '../../core/phrase.ts';
import { PLAY } from '../icons.ts';
import { download, pickFile } from '../page/download.ts';
import { levelsOf } from '../progress.ts';
import { type PlayedGame, type PlayLog, parsePlayLog } from '../saves/play-log.ts';
import { Button, Sheet } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';

const MOST_LISTED = 20;

const save = (file: PlayLog): void => download(`${file.game}-play-log.json`, JSON.stringify(file), 'application/json');

function nameOf({ tabletop, say }: Shell, { choice, log }: PlayedGame): string {
  const name = levelsOf(tabletop).find(({ id }) => id === choice.level)?.name ?? 'game.title';
  return say(phrase('playLog.game', { name: say(name), count: log.entries.length }));
}

export function PlayLogSheet({ shell }: ScreenProps) {
  const { say, send } = shell;
  const [file, setFile] = useState<PlayLog | undefined>(shell.playLog);
  const games = file?.logs.slice(-MOST_LISTED).reverse() ?? [];
  return (
    <Sheet shell={shell} title={say('playLog.title')}>
      <p>{say(!file ? 'playLog.unreadable' : games.length > 0 ? 'playLog.about' : 'playLog.empty')}</p>
      <div class="row">
        <Button label={say('playLog.save')} disabled={games.length === 0} onClick={() => file && save(file)} />
        <Button
          label={say('playLog.open')}
          onClick={() => pickFile((text) => setFile(parsePlayLog(text, shell.data)))}
        />
      </div>
      {games.map((played) => (
        <Button key={played} icon={PLAY} label={nameOf(shell, played)} onClick={() => send('watch', played)} />
      ))}
    </Sheet>
  );
}

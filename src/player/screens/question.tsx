// The sheet that puts a question.
import { Button, Sheet } from './parts.tsx';
import type { ScreenProps } from './shell.ts';

export function QuestionSheet({ shell, state: { question } }: ScreenProps) {
  if (!question) return null;
  const { say, send } = shell;
  const { title, text, losses = [], yes = title, no = 'question.cancel', isWelcome } = question;
  return (
    <Sheet shell={shell} title={say(title)}>
      <div id="gist" class="question" tabIndex={losses.length > 2 ? 0 : undefined}>
        {text && <p>{say(text)}</p>}
        {losses.length > 0 && (
          <ul>
            {losses.map((loss) => (
              <li key={loss}>{say(loss)}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="answers">
        <Button kind={isWelcome ? '' : 'main'} label={say(no)} onClick={() => send('back')} />
        <Button kind={isWelcome ? 'main' : 'danger'} label={say(yes)} onClick={() => send('agree')} />
      </div>
    </Sheet>
  );
}

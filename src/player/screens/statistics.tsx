// The sheet of statistics: a row for each level that has been played to its end.
import { phrase } from '../../core/phrase.ts';
import { levelsOf, recordOf } from '../progress.ts';
import { Sheet } from './parts.tsx';
import type { ScreenProps } from './shell.ts';

const COLUMNS = ['played', 'won', 'streak', 'bestStreak', 'fewestMoves'];

export function Statistics({ shell, state: { profile } }: ScreenProps) {
  const { tabletop, say } = shell;
  const rows = levelsOf(tabletop)
    .map(({ id, name }) => ({ id, name, ...recordOf(profile, { level: id }) }))
    .filter(({ wins, losses }) => wins + losses > 0);
  const dailyWins = Object.keys(profile.days).filter((day) => profile.days[day].wins > 0).length;
  return (
    <Sheet shell={shell} title={say('statistics.title')} kind="broad">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="prose statistics" tabIndex={0}>
        {rows.length === 0 ? (
          <p>{say('statistics.none')}</p>
        ) : (
          <table>
            <tr>
              <td />
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {say(`statistics.${column}`)}
                </th>
              ))}
            </tr>
            {rows.map(({ id, name, wins, losses, streak = 0, bestStreak = 0, fewestMoves = '–' }) => (
              <tr key={id}>
                <th scope="row">{say(name)}</th>
                <td>{wins + losses}</td>
                <td>{Math.round((100 * wins) / (wins + losses))}%</td>
                <td>{streak}</td>
                <td>{bestStreak}</td>
                <td>{fewestMoves}</td>
              </tr>
            ))}
          </table>
        )}
        {dailyWins > 0 && <p>{say(phrase('statistics.dailyWins', { wins: dailyWins }))}</p>}
      </div>
    </Sheet>
  );
}

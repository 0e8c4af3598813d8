// The settings of one device. They are stored apart from progress, and stay out of save codes.
import { isRecord, parseJson } from '../../core/data.ts';
import type { Settings } from '../settings.ts';
import type { SaveRules } from './profile.ts';
import type { KeyValueStore } from './store.ts';

const SETTINGS_VERSION = 1;

const keyFor = (id: string): string => `baize:${id}:settings`;

function stored(shelf: KeyValueStore, game: SaveRules): Record<string, unknown> {
  const text = [game.id, ...game.renamed.game].map((id) => shelf.getItem(keyFor(id))).find((found) => found !== null);
  const parsed = parseJson(text ?? '');
  return isRecord(parsed) ? parsed : {};
}

/** Only what the player has chosen. The rest follow the device, or their defaults. */
export function loadSettings(shelf: () => KeyValueStore, game: SaveRules): Settings {
  const chosen: Record<string, string> = {};
  try {
    const { values } = stored(shelf(), game);
    if (isRecord(values)) for (const id of Object.keys(values)) chosen[id] = String(values[id]);
  } catch {
    // The store of progress tells the player that storage is blocked.
  }
  return chosen;
}

/** Writes only the settings that changed, so that those of another tab or a later version stand. */
export function saveSettings(shelf: () => KeyValueStore, game: SaveRules, before: Settings, now: Settings): void {
  try {
    const old = stored(shelf(), game);
    const values = isRecord(old.values) ? old.values : {};
    for (const id of Object.keys(now)) if (now[id] !== before[id]) values[id] = now[id];
    shelf().setItem(keyFor(game.id), JSON.stringify({ version: SETTINGS_VERSION, ...old, values }));
  } catch {
    // As above.
  }
}

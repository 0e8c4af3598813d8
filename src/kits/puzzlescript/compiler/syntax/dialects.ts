// The words of PuzzleScript's dialects: those of Plus, which Baize reads, and those that it only names in an error.
import { quote } from '../../../../content/names.ts';
import type { Tree } from './tree.ts';

const words = (list: string): string[] => list.split(/\s+/);

export const PLUS_VALUED = words(
  `sprite_size local_radius smoothscreen tween_length tween_easing tween_snap mouse_left mouse_drag mouse_up mouse_right
  mouse_rdrag mouse_rup level_select_unlocked_ahead level_select_unlocked_rollover level_select_solve_symbol custom_font
  font_size text_controls text_message_continue message_text_align sitelock_origin_whitelist sitelock_hostname_whitelist`,
);
export const PLUS_FLAGS = words(
  `case_sensitive level_select level_select_lock continue_is_level_select skip_title_screen nokeyboard
  runtime_metadata_twiddling smoothscreen_debug runtime_metadata_twiddling_debug settings`,
);
export const PLUS_COMMANDS = words('undo nosave quit goto');
/** The settings that a rule can change. */
export const TWIDDLES = words(
  `noundo norestart realtime_interval again_interval key_repeat_interval background_color text_color flickscreen
  zoomscreen smoothscreen message_text_align`,
);

const PLUS: Record<string, string[] | undefined> = {
  prelude: [...PLUS_VALUED, ...PLUS_FLAGS],
  object: ['copy:'],
  rule: ['global', ...PLUS_COMMANDS],
  level: ['section', 'goto'],
};

const FOREIGN = {
  prelude: words(
    `allow_undo_level animate_interval author_color auto_level_titles color_palette_overrides debug_switch enable_pause
    export_options game_uri keyhint_color level_title_style load_images mouse_clicks status_line title_color //`,
  ),
  section: words('tags mappings'),
  object: words('canvas: flip: rot: scale: shift: text: translate:'),
  layer: words('-- //'),
  sound: words('afx0 afx1 afx2 afx3 afx4 afx5 afx6 afx7 afx8 afx9 afx10'),
  rule: words('once gosub subroutine link log status lclick rclick mclick reaction //'),
  level: words('level link title input'),
};

export const FOREIGN_DIALECTS = 'PuzzleScript Next or Pattern:Script';

/** The message for a word that a dialect uses in this part of a source, if it is one. */
export function dialectMessage(part: keyof typeof FOREIGN, word: string, isPlus = true): string | undefined {
  if (!isPlus && PLUS[part]?.includes(word)) {
    return `${quote(word)} is a feature of PuzzleScript Plus, and this game is read as plain PuzzleScript. Set its dialect to "plus".`;
  }
  if (!FOREIGN[part].includes(word) && !(part !== 'prelude' && /^sfx(1[1-9]|[2-9]\d)$/.test(word))) return undefined;
  return `${quote(word)} is a feature of ${FOREIGN_DIALECTS}. Baize reads PuzzleScript and PuzzleScript Plus, so rewrite the game without it.`;
}

export function namesIn({ objects, legend }: Tree): Set<string> {
  const keys = [...objects.flatMap(({ name, aliases }) => [name, ...aliases]), ...legend.map(({ key }) => key)];
  return new Set(keys.map(({ text }) => text));
}

/** Whether a source that has been read as plain PuzzleScript has anything that only Plus has. */
export function looksLikePlus(tree: Tree): boolean {
  const declared = namesIn(tree);
  const isPlusRule = (texts: string[]): boolean => {
    const isCommand = (text: string) => PLUS_COMMANDS.includes(text) && !declared.has(text);
    const prefix = texts.slice(0, Math.max(0, texts.indexOf('[')));
    return prefix.includes('global') || (texts.includes('->') && texts.slice(texts.indexOf('->')).some(isCommand));
  };
  return (
    tree.prelude.some(({ key }) => PLUS.prelude?.includes(key.text)) ||
    tree.objects.some(
      ({ copies, colours }) => copies.length > 0 || colours.some(({ text }) => /^#([\da-f]{4}){1,2}$/.test(text)),
    ) ||
    tree.rules.some((rule) => isPlusRule(rule.words.map(({ text }) => text))) ||
    tree.levels.some((level) => 'rows' in level && level.rows.some(({ text }) => /^(section|goto)(\s|$)/.test(text)))
  );
}

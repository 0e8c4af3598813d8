// Words of PuzzleScript Plus and PuzzleScript Next, so that a game written for one of them is told why it fails.
import { quote } from '../../../../content/names.ts';

const words = (list: string) => new Set(list.split(/\s+/));

const FOREIGN = {
  prelude: words(
    `allow_undo_level animate_interval author_color auto_level_titles case_sensitive color_palette_overrides
    continue_is_level_select custom_font debug_switch enable_pause export_options font_size game_uri keyhint_color
    level_select level_select_lock level_select_solve_symbol level_select_unlocked_ahead level_select_unlocked_rollover
    level_title_style load_images local_radius message_text_align mouse_clicks mouse_drag mouse_left mouse_rdrag
    mouse_right mouse_rup mouse_up nokeyboard runtime_metadata_twiddling runtime_metadata_twiddling_debug
    sitelock_hostname_whitelist sitelock_origin_whitelist skip_title_screen smoothscreen smoothscreen_debug sprite_size
    status_line text_controls text_message_continue title_color tween_easing tween_length tween_snap`,
  ),
  section: words('tags mappings'),
  object: words('copy: canvas: flip: rot: scale: shift: text: translate:'),
  layer: words('--'),
  sound: words('afx0 afx1 afx2 afx3 afx4 afx5 afx6 afx7 afx8 afx9 afx10'),
  rule: words('global once gosub subroutine goto link log nosave quit status undo lclick rclick mclick reaction'),
  level: words('section goto level link title input'),
};

/** The message for a word that one of the dialects uses in this part of a source, if it is one. */
export function dialectMessage(part: keyof typeof FOREIGN, word: string): string | undefined {
  if (!FOREIGN[part].has(word) && !(part !== 'prelude' && /^sfx(1[1-9]|[2-9]\d)$/.test(word))) return undefined;
  return `${quote(word)} is a feature of PuzzleScript Plus or PuzzleScript Next. Baize reads plain PuzzleScript, so rewrite the game without it.`;
}

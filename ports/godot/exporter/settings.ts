// The files in which Godot keeps a project's settings, and its ways to export.
import type { Exported, Files } from '../../../src/tools/package/port.ts';

const PLATFORMS = ['Linux/X11', 'Windows Desktop', 'Mac OSX', 'Android', 'iOS'];

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** The folder for saves is named by the game's id, so that a new title loses nothing. */
const projectOf = ({ title, data }: Exported): string => `config_version=4

[application]

config/name=${quoted(title)}
run/main_scene="res://main.tscn"
config/use_custom_user_dir=true
config/custom_user_dir_name=${quoted(`baize-${data.id}`)}
run/low_processor_mode=true
boot_splash/image="res://icon.png"
boot_splash/fullsize=false
config/icon="res://icon.png"
config/quit_on_go_back=false

[display]

window/size/width=1100
window/size/height=720
window/dpi/allow_hidpi=true
window/handheld/orientation="sensor"

[logging]

file_logging/enable_file_logging.pc=false

[rendering]

quality/driver/driver_name="GLES2"
vram_compression/import_etc=true
`;

/** Godot leaves JSON and text out of an export unless a preset names them. */
const presetOf = (platform: string, index: number): string => `[preset.${index}]

name="${platform}"
platform="${platform}"
runnable=true
custom_features=""
export_filter="all_resources"
include_filter="game.json, fonts/*.txt"
exclude_filter=""
export_path=""
patch_list=PoolStringArray(  )
script_export_mode=1
script_encryption_key=""

[preset.${index}.options]

custom_template/debug=""
`;

export const settingsOf = (game: Exported): Files => ({
  'project.godot': projectOf(game),
  'export_presets.cfg': PLATFORMS.map(presetOf).join('\n'),
});

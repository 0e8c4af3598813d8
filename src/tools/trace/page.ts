// What `baize build --debug` adds to a page: it records a trace from the start, and a button saves it.

import type { GameData } from '../../player/game-data.ts';
import { download } from '../../player/page/download.ts';
import { addElement } from '../../player/page/window.ts';
import type { PageHooks } from '../../player/system.ts';
import { createTracer } from './reels.ts';

/** A tab at the left edge, clear of the bars. Like the diagnostics overlay it is the maker's, so it is not translated. */
const STYLE =
  'position:fixed;left:0;top:38%;z-index:99;width:24px;height:96px;padding:0;border:0;border-radius:0 8px 8px 0;' +
  'background:var(--accent);color:var(--accent-ink);opacity:.8;font:700 12px sans-serif;white-space:nowrap';
const LABEL_STYLE = 'display:block;width:96px;margin-left:-36px;transform:rotate(-90deg)';

export default function tracing(data: GameData): PageHooks {
  const recorder = createTracer(data);
  return {
    ...recorder.extra,
    start({ root }) {
      recorder.start();
      const button = addElement(root, 'button', 'save-trace');
      const label = addElement(button, 'span', '');
      button.style.cssText = STYLE;
      label.style.cssText = LABEL_STYLE;
      label.textContent = 'Save trace';
      button.onclick = () => download(`${data.id}-trace.jsonl`, recorder.read(), 'application/x-ndjson');
    },
  };
}

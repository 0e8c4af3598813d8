// The page's side of the Android app. The other side is package/android/Bridge.smali and GameActivity.smali.
import type { MakeHooks } from '../../../player/system.ts';

interface Android {
  /** JSON, in the screen's pixels: how much of the top, right, bottom and left is covered, then the corners' radius. */
  insets(): string;
  vibrate(milliseconds: number): void;
  save(name: string, type: string, base64: string): void;
}

/** The screens keep at least this far from their own edges. */
const MARGIN = 8;

/** How far along one edge a round corner cuts into what stands a margin away from it. */
const depthOf = (radius: number): number => (radius > MARGIN ? radius - Math.sqrt(MARGIN * (2 * radius - MARGIN)) : 0);

function setInsets(android: Android): void {
  const [top, right, bottom, left, radius] = (JSON.parse(android.insets()) as number[]).map(
    (pixels) => pixels / window.devicePixelRatio,
  );
  // Corners are avoided at the two short edges, where there is more room to spare.
  const [upright, sideways] = window.innerHeight >= window.innerWidth ? [depthOf(radius), 0] : [0, depthOf(radius)];
  const set = (side: string, covered: number, corner: number): void =>
    document.documentElement.style.setProperty(`--inset-${side}`, `${Math.ceil(Math.max(covered, corner))}px`);
  set('top', top, upright);
  set('right', right, sideways);
  set('bottom', bottom, upright);
  set('left', left, sideways);
}

/** A WebView downloads nothing, and the page may not fetch even its own blobs, so each is noted as it gets an address. */
function saveDownloads(android: Android): void {
  const blobs = new Map<string, Blob>();
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (source) => {
    const address = createObjectURL(source);
    if (source instanceof Blob) blobs.set(address, source);
    return address;
  };
  URL.revokeObjectURL = (address) => {
    blobs.delete(address);
    revokeObjectURL(address);
  };
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[download]');
    const blob = link && blobs.get(link.href);
    if (!blob) return;
    event.preventDefault();
    const reader = new FileReader();
    const type = blob.type.split(';')[0] || 'application/octet-stream';
    reader.onload = () => android.save(link.download, type, String(reader.result).split(';base64,')[1] ?? '');
    reader.readAsDataURL(blob);
  });
}

function connect(android: Android): void {
  setInsets(android);
  // This comes before the page's own listeners, which then measure with the new insets.
  window.addEventListener('resize', () => setInsets(android), true);
  // The app leaves unless the event is cancelled.
  window.addEventListener('baize-back', (event) => {
    if (history.state === null) return;
    event.preventDefault();
    history.back();
  });
  navigator.vibrate = (pattern: number | Iterable<number>) => {
    android.vibrate(Math.round(typeof pattern === 'number' ? pattern : (Array.from(pattern)[0] ?? 0)));
    return true;
  };
  saveDownloads(android);
}

const bridge: MakeHooks = () => {
  const { baizeAndroid } = window as { baizeAndroid?: Android };
  if (baizeAndroid) connect(baizeAndroid);
  return {};
};

export default bridge;

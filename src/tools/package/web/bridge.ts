// What only the page of an installable web app does: it starts the service worker that keeps it for offline play.
import type { MakeHooks } from '../../../player/system.ts';

const ignore = (): void => {};

function keepOffline(): void {
  navigator.serviceWorker.register('sw.js').then((registration) => {
    // An installed app may stay open for weeks, and a browser looks for an update only when a page loads.
    document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(ignore));
  }, ignore);
}

const bridge: MakeHooks = () => {
  // A host that frames a game gives each upload a new address, so copies kept there would only pile up.
  if (window.top === window && /^https?:$/.test(location.protocol) && 'serviceWorker' in navigator) keepOffline();
  return {};
};

export default bridge;

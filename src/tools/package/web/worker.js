// Keeps the game for offline play. A new build is fetched behind the one in play, and is there at the next start.
// It never touches saves. The build's STAMP and FILES are written above.

const PAGE = 'index.html';
const scope = self.registration.scope;
// Every game on a site shares one set of caches, so each clears only those that carry its own address.
const family = `baize ${scope} `;
const current = family + STAMP;

function keep(cache, file) {
  return fetch(`${scope}${file}?${STAMP}`, { cache: 'reload' }).then((response) => {
    if (!response.ok) throw new Error(`${file} is missing.`);
    if (file !== PAGE) return cache.put(scope + file, response);
    return response.text().then((text) => {
      // In the middle of an upload this may be the old page, which would then be kept for good.
      if (text.indexOf(STAMP) < 0) throw new Error(`${file} is from another build.`);
      // It is copied because a browser will not open a kept page that had come by a redirect.
      return cache.put(scope + file, new Response(text, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
    });
  });
}

self.addEventListener('install', (event) => {
  const kept = caches.open(current).then((cache) => Promise.all(FILES.map((file) => keep(cache, file))));
  event.waitUntil(kept.then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  const isStale = (name) => name.startsWith(family) && name !== current;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  const file = url.split(/[?#]/)[0].slice(scope.length) || PAGE;
  if (method !== 'GET' || !url.startsWith(scope) || FILES.indexOf(file) < 0) return;
  event.respondWith(caches.match(scope + file, { cacheName: current }).then((kept) => kept || fetch(event.request)));
});

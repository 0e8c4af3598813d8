// How a page finds the relay that served it.

/** The name of the `meta` element that a relay puts in the page. It holds the relay's address, relative to the page. */
export const RELAY_META = 'baize-relay';

/** Nothing, if the page came from anywhere else or is a saved copy. */
export function servingRelay(): string | undefined {
  const relative = document.querySelector(`meta[name=${RELAY_META}]`)?.getAttribute('content');
  if (!relative || !/^https?:$/.test(location.protocol)) return undefined;
  return new URL(relative, location.href).href.replace(/^http/, 'ws');
}

// A page that holds the links and nothing else, and shows a test what they do.
import { hasWebRtc } from '../../src/systems/online/links/channel.ts';
import { answerInvite, makeInvite } from '../../src/systems/online/links/invite.ts';
import { joinRoom } from '../../src/systems/online/links/join.ts';
import { qrOf } from '../../src/systems/online/links/qr.ts';
import { newRoomKey, openRoom } from '../../src/systems/online/links/room.ts';
import { canScan, scan } from '../../src/systems/online/links/scan.ts';

const heard = [];
const states = [];

/** Makes a link the page's latest. It answers a message that ends in a question mark. */
function watch(link) {
  window.link = link;
  link.onChange = () => states.push(link.state);
  link.onMessage = (text) => (text.endsWith('?') ? link.send(`${text}!`) : heard.push(text));
}

function keep(result) {
  if (typeof result === 'string') return result;
  window.accept = result.accept;
  window.byCode[result.code] = result;
  watch(result.link);
  return result.code;
}

Object.assign(window, {
  /** Every invite and reply that the page has made. */
  byCode: {},
  heard,
  states,
  hasWebRtc,
  newRoomKey,
  qrOf,
  canScan,
  scanOnce: () => new Promise((resolve) => scan(document.createElement('video'), resolve)),
  invite: (servers) => makeInvite(servers).then(keep),
  answer: (text) => answerInvite(text).then(keep),
  join: (network, code) => watch(joinRoom(network, code)),
  host(network, key) {
    window.room = openRoom(network, key);
    window.room.onLink = watch;
  },
});

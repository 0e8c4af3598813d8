// The few parts of a WebRTC session description that differ from one connection to the next. The rest is the same
// every time, so it need not be carried.

export const CANDIDATE_TYPES = ['host', 'srflx', 'relay'] as const;
const MOST_CANDIDATES = 7;

/** How each kind of address is written: IPv4, IPv6 in full, and the name that hides a device's own address. */
const ADDRESS_FORMS = [
  /^(\d{1,3}\.){3}\d{1,3}$/,
  /^([0-9a-f]{4}:){7}[0-9a-f]{4}$/,
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local$/,
];

export interface Candidate {
  readonly type: (typeof CANDIDATE_TYPES)[number];
  readonly address: string;
  readonly port: number;
}

export interface Description {
  /** In lower-case hex. */
  readonly fingerprint: string;
  readonly user: string;
  readonly password: string;
  /** Whether this end starts the encrypted handshake. */
  readonly isActive: boolean;
  readonly candidates: readonly Candidate[];
}

export const formOf = (address: string): number => ADDRESS_FORMS.findIndex((form) => form.test(address));

function inFull(address: string): string {
  if (!address.includes(':')) return address;
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const zeros = new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('');
  return [...head, ...zeros, ...tail].map((group) => '0000'.slice(group.length) + group).join(':');
}

function candidatesIn(sdp: string): Candidate[] {
  const found: Candidate[] = [];
  for (const line of sdp.toLowerCase().split(/\r?\n/)) {
    const fields = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (host|srflx|relay)\b/.exec(line);
    if (!fields) continue;
    const [address, type] = [inFull(fields[1]), fields[3] as Candidate['type']];
    if (formOf(address) >= 0) found.push({ type, address, port: Number(fields[2]) });
  }
  // A device with many interfaces must not crowd out the one address that can be reached from afar.
  const kinds = found.map(({ type, address }) => type + formOf(address));
  const firsts = found.filter((_, index) => kinds.indexOf(kinds[index]) === index);
  return [...firsts, ...found.filter((candidate) => !firsts.includes(candidate))].slice(0, MOST_CANDIDATES);
}

export function parseDescription(sdp: string): Description {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  return {
    fingerprint: field('fingerprint:\\S+ ').replace(/:/g, '').toLowerCase(),
    user: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    isActive: field('setup:') === 'active',
    candidates: candidatesIn(sdp),
  };
}

function lineOf({ type, address, port }: Candidate, index: number): string {
  const priority = (126 - 60 * CANDIDATE_TYPES.indexOf(type)) * 0x1000000 + (0xffff - index) * 0x100 + 0xff;
  const origin = type === 'host' ? '' : ' raddr 0.0.0.0 rport 0';
  return `a=candidate:${index + 1} 1 udp ${priority} ${address} ${port} typ ${type}${origin}`;
}

/**
 * Writes the other end's description. Browsers of different ages word the constant parts differently, so those are taken
 * from `own`, an offer by the browser that will read the result.
 */
export function makeDescription(other: Description, setup: 'active' | 'passive' | 'actpass', own: string): string {
  const bits = other.fingerprint.length * 4;
  const constant = own.split(/\r?\n/).filter((line) => /^(m=|a=(mid|sctp|max-message-size))/.test(line));
  return [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    ...(/^a=group:.*/m.exec(own) ?? []),
    constant[0],
    'c=IN IP4 0.0.0.0',
    ...constant.slice(1),
    `a=ice-ufrag:${other.user}`,
    `a=ice-pwd:${other.password}`,
    `a=fingerprint:sha-${bits === 160 ? 1 : bits} ${other.fingerprint.toUpperCase().replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${setup}`,
    ...other.candidates.map(lineOf),
    '',
  ].join('\r\n');
}

import { expect, it, vi } from 'vitest';
import { memoryRegistry } from '../../../src/systems/online/relay/registry.ts';
import { Rooms } from '../../../src/systems/online/relay/rooms.ts';

it("gives way to a host on another process, whose arrival is heard before this one's claim is answered", async () => {
  const shared = memoryRegistry(60_000, 10);
  let hear;
  const registry = {
    ...shared,
    async subscribe(_, listener) {
      hear = listener;
    },
    async claim(code, holder) {
      const isHeld = await shared.claim(code, holder);
      await shared.claim(code, { ...holder, connection: 'later' });
      hear('relay arrived host');
      return isHeld;
    },
  };
  const member = { send() {}, refuse: vi.fn() };
  new Rooms(registry, 10).receive(member);
  member.onGreeting({ code: 'ROOM', address: 'host', holder: { digest: 'same', term: 0, connection: 'earlier' } });
  await expect.poll(() => member.refuse.mock.calls).toEqual([['replaced']]);
});

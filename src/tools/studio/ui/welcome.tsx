// The first screen of a studio with no game: start one from a kit, or open one.
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import type { KitInfo, Place } from '../protocol.ts';
import { Icon } from './icons.tsx';
import { ask } from './link.ts';
import { Button, Naming, Notice } from './parts.tsx';

/** Stands for a kit that is not Baize's own, whose folder or package the maker types. */
const OUTSIDE: KitInfo = {
  name: '',
  title: 'Another kit',
  about: 'A kit in a folder of your own, or in a package that is installed.',
};

export const Logo = () => (
  <svg class="logo" viewBox="0 0 8 8" aria-hidden="true">
    <rect width="8" height="8" rx="2" />
    <path d="M4 1.4l1.8 2.6L4 6.6 2.2 4z" />
  </svg>
);

function Starting({ kit, within, onClose }: { kit: KitInfo; within: string; onClose(): void }) {
  const [typed, setTyped] = useState('');
  return (
    <Naming
      title={`New game: ${kit.title}`}
      action="Start"
      onName={(name) => ask('/start', { within, name, kit: kit.name || typed.trim() })}
      onClose={onClose}
    >
      {kit === OUTSIDE && (
        <label class="field">
          <span>The kit's folder or package</span>
          <input required placeholder="./my-kit" onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
        </label>
      )}
      <p class="soft where">It gets a folder of its own in {within}</p>
    </Naming>
  );
}

function Folder({ place, go }: { place: Place; go(request: '/place' | '/open', path?: string): void }) {
  return (
    <section class="folder">
      <h2>Open a game</h2>
      <div class="group">
        <Button
          icon="up"
          label="The folder above"
          disabled={!place.parent}
          onClick={() => go('/place', place.parent)}
        />
        <input
          aria-label="Folder"
          key={place.path}
          defaultValue={place.path}
          onChange={({ currentTarget }) => go('/place', currentTarget.value)}
        />
      </div>
      {place.games.length === 0 && <p class="soft">There are no games in this folder.</p>}
      <ul class="list">
        {place.games.map(({ name, path }) => (
          <li key={path}>
            <button type="button" onClick={() => go('/open', path)}>
              <b>{name}</b>
              <span class="good">Open</span>
            </button>
          </li>
        ))}
        {place.folders.map(({ name, path }) => (
          <li key={path}>
            <button type="button" class="soft" onClick={() => go('/place', path)}>
              {name}
              <Icon name="frameOn" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Welcome({ isCut }: { isCut: boolean }) {
  const [kits, setKits] = useState<KitInfo[]>([]);
  const [place, setPlace] = useState<Place>();
  const [chosen, choose] = useState<KitInfo>();
  const [fault, setFault] = useState('');
  const complain = (thrown: unknown) => setFault(messageOf(thrown));
  // Once a game is open, the server's news reloads the page.
  const go = (request: string, path?: string): void => {
    setFault('');
    ask<Place | undefined>(request, { path: path || undefined }).then((found) => found && setPlace(found), complain);
  };
  useEffect(() => {
    go('/place');
    ask<KitInfo[]>('/kits').then((own) => setKits([...own, OUTSIDE]), complain);
  }, []);
  return (
    <>
      <header class="top">
        <Logo />
        <h1>Baize studio</h1>
        {isCut && <span class="health bad">Stopped: run "baize dev" again</span>}
      </header>
      <main>
        {fault && <Notice tone="bad">{fault}</Notice>}
        <div class="welcome">
          <section>
            <h2>Start a game</h2>
            <p class="soft">Choose a kit. You get a small game that already plays, and make it your own.</p>
            <div class="kits">
              {kits.map((kit) => (
                <button key={kit.name} type="button" onClick={() => choose(kit)}>
                  <div class="cover">{kit.cover ? <img src={kit.cover} alt="" /> : <Logo />}</div>
                  <b>{kit.title}</b>
                  <span class="soft">{kit.about}</span>
                </button>
              ))}
            </div>
          </section>
          {place && <Folder place={place} go={go} />}
        </div>
      </main>
      {chosen && place && <Starting kit={chosen} within={place.path} onClose={() => choose(undefined)} />}
    </>
  );
}

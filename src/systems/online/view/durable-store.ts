// Texts that outlast a crash of the browser. localStorage reaches the disk up to a minute late, whereas IndexedDB says
// when a write is there.

export interface DurableStore {
  readAll(): Promise<string[]>;
  /** With no text it deletes. It settles once that is on the disk, or has failed. */
  write(key: string, text?: string): Promise<unknown>;
}

const STORE = 'texts';
/** A database that does not answer, as Safari's sometimes does not, must not stop the game. */
const PATIENCE_MS = 5000;

function open(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function durableStore(name: string): DurableStore {
  let database: Promise<IDBDatabase> | undefined;
  /** While the database has yet to answer something long overdue, nothing else waits for it. */
  let isStalled = false;

  function transact<Result>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<Result>) {
    return new Promise<Result | undefined>((resolve) => {
      const timer = setTimeout(
        () => {
          isStalled = true;
          resolve(undefined);
        },
        isStalled ? 0 : PATIENCE_MS,
      );
      const finish = (result?: Result): void => {
        clearTimeout(timer);
        isStalled = false;
        resolve(result);
      };
      database ??= open(name);
      database
        .then((opened) => {
          const transaction = opened.transaction(STORE, mode, { durability: 'strict' });
          const request = ask(transaction.objectStore(STORE));
          transaction.oncomplete = () => finish(request.result);
          transaction.onabort = () => finish();
        })
        .catch(() => {
          // A browser may close the database of a page that is out of sight. The next use opens it again.
          database = undefined;
          finish();
        });
    });
  }

  return {
    readAll: () => transact<string[]>('readonly', (store) => store.getAll()).then((texts) => texts ?? []),
    write: (key, text) =>
      transact('readwrite', (store) => (text === undefined ? store.delete(key) : store.put(text, key)) as IDBRequest),
  };
}

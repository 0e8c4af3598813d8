// Compresses with libdeflate. Node's own zlib gives different bytes on different processors, and 3% more of them.
import { deflate, zlib } from 'libdeflate';

/** The lowest at which the library weighs whole ways through the text, which is where most of its gain is. */
const LEVEL = 10;

/** As it starts, the library takes charge of every uncaught error. Those belong to the program that Baize runs in. */
function leavingErrorsAlone(compress: typeof deflate) {
  return (bytes: Uint8Array): Uint8Array => {
    const emitter: NodeJS.EventEmitter = process;
    const before = ['uncaughtException', 'unhandledRejection'].map((event) => ({
      event,
      own: emitter.listeners(event),
    }));
    const packed = compress(bytes, LEVEL);
    for (const { event, own } of before) {
      for (const listener of emitter.listeners(event)) if (!own.includes(listener)) emitter.off(event, listener);
    }
    return packed;
  };
}

/** With no header or checksum. */
export const deflated = leavingErrorsAlone(deflate);
export const asZlib = leavingErrorsAlone(zlib);

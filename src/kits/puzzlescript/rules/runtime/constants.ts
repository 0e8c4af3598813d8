// The numbers that compiled rules and the runtime share.
//
// The busiest modules copy what they import into constants of their own. V8 looks an import up at every use, but folds a
// module's own constant into the machine code.

// Movements. A layer's plane is followed by one plane for each, so `Layer2 + UP` is where layer 2 moves up.
export const UP = 1;
export const DOWN = 2;
export const LEFT = 3;
export const RIGHT = 4;
export const ACTION = 5;
/** The plane of all five movements together. */
export const MOVING = 6;
export const PLANES_PER_LAYER = 7;

// Commands, one bit each. Those up to MESSAGE are outputs, whose order matters.
export const SFX0 = 1;
export const SFX1 = 2;
export const SFX2 = 4;
export const SFX3 = 8;
export const SFX4 = 16;
export const SFX5 = 32;
export const SFX6 = 64;
export const SFX7 = 128;
export const SFX8 = 256;
export const SFX9 = 512;
export const SFX10 = 1024;
export const MESSAGE = 2048;
export const CANCEL = 4096;
export const RESTART = 8192;
export const CHECKPOINT = 16384;
export const WIN = 32768;
export const AGAIN = 65536;
// These four are of PuzzleScript Plus.
export const UNDO = 131072;
export const NOSAVE = 262144;
export const QUIT = 524288;
export const GOTO = 1048576;

// A code or a link as a QR code, for an `svg` element to draw dark on light.
import { encode } from 'uqr';

/** The margin that the standard asks for. */
const QUIET_ZONE = 4;

/** `path` is in a square of `size` units, margin included. */
export function qrOf(text: string): { size: number; path: string } {
  // A screen does not get torn or stained, so large modules help more than error correction would.
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  let path = '';
  for (let y = 0; y < size; y++) {
    for (let x = data[y].indexOf(true); x >= 0;) {
      const end = data[y].indexOf(false, x);
      path += `M${x} ${y}h${end - x}v1H${x}z`;
      x = data[y].indexOf(true, end);
    }
  }
  return { size, path };
}

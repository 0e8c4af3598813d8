// Writes a PDF of JPEG pictures and hairlines. A picture is held once however often it is placed, and no date is written.

/** In points, from the bottom left of the paper. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Jpeg {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
}

export type Line = readonly [x: number, y: number, toX: number, toY: number];

export interface PdfPage {
  readonly pictures: ReadonlyArray<{ readonly jpeg: Jpeg; readonly box: Box }>;
  readonly lines: readonly Line[];
}

/** How every PDF that Baize writes begins. */
export const PDF_MARK = /^%PDF.{0,100}\/Producer \(Baize\)/s;

/** The second line tells programs that the file is not text. */
const HEAD = '%PDF-1.6\n%\xe2\xe3\xcf\xd3\n';
/** Asks the print dialog for actual size, and for the turn of the paper that puts each back behind its front. */
const PREFERENCES = '/ViewerPreferences << /PrintScaling /None /Duplex /DuplexFlipLongEdge >>';

const latin = (text: string) => Buffer.from(text, 'latin1');
const numbers = (...values: number[]) => values.map((value) => Number(value.toFixed(2))).join(' ');
const stream = (fields: string, bytes: Uint8Array) =>
  Buffer.concat([latin(`<< ${fields} /Length ${bytes.length} >>\nstream\n`), bytes, latin('\nendstream')]);

/** Objects are numbered from 1. The first describes the file, and the second is its root. */
function fileOf(objects: readonly Buffer[]): Buffer {
  const parts = objects.map((body, at) => Buffer.concat([latin(`${at + 1} 0 obj\n`), body, latin('\nendobj\n')]));
  let [offset, index] = [HEAD.length, `xref\n0 ${parts.length + 1}\n0000000000 65535 f \n`];
  for (const { length } of parts) {
    index += `${String(offset).padStart(10, '0')} 00000 n \n`;
    offset += length;
  }
  const trailer = `trailer\n<< /Size ${parts.length + 1} /Info 1 0 R /Root 2 0 R >>\nstartxref\n${offset}\n%%EOF\n`;
  return Buffer.concat([latin(HEAD), ...parts, latin(index + trailer)]);
}

export function pdfOf(title: string, paper: { width: number; height: number }, pages: readonly PdfPage[]): Buffer {
  const hexTitle = Buffer.from(`\ufeff${title}`, 'utf16le').swap16().toString('hex');
  const objects: Buffer[] = [
    latin(`<< /Producer (Baize) /Title <${hexTitle}> >>`),
    latin(`<< /Type /Catalog /Pages 3 0 R ${PREFERENCES} >>`),
    latin(''),
  ];
  const images = new Map<Jpeg, number>();
  for (const jpeg of new Set(pages.flatMap(({ pictures }) => pictures.map((each) => each.jpeg)))) {
    const format = '/Subtype /Image /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode';
    images.set(jpeg, objects.push(stream(`${format} /Width ${jpeg.width} /Height ${jpeg.height}`, jpeg.bytes)));
  }
  const named = [...images.values()].map((image) => `/I${image} ${image} 0 R`);
  const resources = objects.push(latin(`<< /XObject << ${named.join(' ')} >> >>`));
  const kids = pages.map(({ pictures, lines }) => {
    const steps = [
      ...pictures.map(
        ({ jpeg, box: { x, y, width, height } }) =>
          `q ${numbers(width, 0, 0, height, x, y)} cm /I${images.get(jpeg)} Do Q`,
      ),
      '0.3 w',
      ...lines.map(([x, y, toX, toY]) => `${numbers(x, y)} m ${numbers(toX, toY)} l S`),
    ];
    const contents = objects.push(stream('', latin(steps.join('\n'))));
    const fields = `/MediaBox [0 0 ${numbers(paper.width, paper.height)}] /Resources ${resources} 0 R`;
    return `${objects.push(latin(`<< /Type /Page /Parent 3 0 R ${fields} /Contents ${contents} 0 R >>`))} 0 R`;
  });
  objects[2] = latin(`<< /Type /Pages /Kids [${kids.join(' ')}] /Count ${kids.length} >>`);
  return fileOf(objects);
}

import decodeIco from 'decode-ico';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { oneAtATime } from '~/platform/one-at-a-time';
import { withReservedMemory } from '~/platform/workers/reserve-memory';
import { AppError } from '~/shared/lib/errors';

export interface ImageSize {
  width: number;
  height: number;
  /** `inside` keeps the whole picture; `cover` crops it to fill the size. */
  fit: 'inside' | 'cover';
}

const MAX_PIXELS = 40_000_000;
const NOT_AN_IMAGE = 'This is not a PNG, JPEG, WebP, GIF, AVIF or SVG image of up to 40 megapixels.';
/** Just above a phone's photo. A progressive JPEG of this size takes about 80 MB. */
const MANY_PIXELS = 13_000_000;
/** Every picture in an ICO file is decoded, and all may share the same bytes. */
const MAX_ICO = { bytes: 500_000, pictures: 16 };

// The cache would keep each picture's decoder, and the memory that it took, though no picture is read twice.
sharp.cache(false);

const inTurn = oneAtATime();

/** As WebP. One at a time, and a large one with memory reserved: a small progressive JPEG can take 240 MB to decode. */
export async function redrawImage(original: Uint8Array, size: ImageSize, signal: AbortSignal): Promise<Buffer> {
  const read = <Result>(step: (image: Sharp) => Promise<Result>): Promise<Result> =>
    inTurn(async () => {
      signal.throwIfAborted();
      try {
        return await step(open(original));
      } catch (cause) {
        throw new AppError('invalid', NOT_AN_IMAGE, { cause });
      }
    });
  const header = await read((image) => image.metadata());
  const draw = (): Promise<Buffer> => read((image) => redraw(image, header, size));
  return needsMuchMemory(header) ? withReservedMemory(draw) : draw();
}

/** A plain JPEG or PNG is read a few rows at a time. Any other bitmap may be held whole. */
function needsMuchMemory({ format, isProgressive, width, height }: Metadata): boolean {
  const isReadInRows = (format === 'jpeg' || format === 'png') && !isProgressive;
  return !isReadInRows && format !== 'svg' && width * height > MANY_PIXELS;
}

/** sharp cannot read ICO, which is the only icon that many sites have. Its largest picture is taken. */
function open(bytes: Uint8Array): Sharp {
  const header = Buffer.from(bytes.subarray(0, 6));
  const isIco = header.length === 6 && header.readUInt32BE(0) === 0x100;
  const isSmall = (): boolean => header.readUInt16LE(4) <= MAX_ICO.pictures && bytes.length <= MAX_ICO.bytes;
  // A copy, since the decoder would read past the end of a Buffer into the memory that it shares with others.
  const pictures = isIco && isSmall() ? decodeIco(new Uint8Array(bytes)) : [];
  const [largest] = pictures.sort((a, b) => b.width - a.width || b.bpp - a.bpp);
  if (largest?.type !== 'bmp') return sharp(largest?.data ?? bytes, { limitInputPixels: MAX_PIXELS });
  return sharp(largest.data, { raw: { width: largest.width, height: largest.height, channels: 4 } });
}

function redraw(image: Sharp, { format }: Metadata, size: ImageSize): Promise<Buffer> {
  // An SVG is drawn anew at any size, where a bitmap would only blur.
  const withoutEnlargement = size.fit === 'inside' && format !== 'svg';
  return image
    .timeout({ seconds: 10 })
    .rotate()
    .resize({ ...size, withoutEnlargement })
    .webp({ quality: 86 })
    .toBuffer();
}

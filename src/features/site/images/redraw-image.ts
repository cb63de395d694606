import decodeIco from 'decode-ico';
import sharp, { type Sharp } from 'sharp';
import { oneAtATime } from '~/platform/one-at-a-time';
import { AppError } from '~/shared/lib/errors';

export interface ImageSize {
  width: number;
  height: number;
  /** `inside` keeps the whole picture; `cover` crops it to fill the size. */
  fit: 'inside' | 'cover';
}

const MAX_PIXELS = 40_000_000;
/** Every picture in an ICO file is decoded, and all may share the same bytes. */
const MAX_ICO = { bytes: 500_000, pictures: 16 };

// The cache would keep each picture's decoder, and the memory that it took, though no picture is read twice.
sharp.cache(false);

const inTurn = oneAtATime();

/** As WebP. One at a time, since a small progressive JPEG can take 240 MB to decode. */
export function redrawImage(original: Uint8Array, size: ImageSize, signal: AbortSignal): Promise<Buffer> {
  return inTurn(() => {
    signal.throwIfAborted();
    return redraw(original, size);
  });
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

async function redraw(original: Uint8Array, size: ImageSize): Promise<Buffer> {
  try {
    const image = open(original);
    // An SVG is drawn anew at any size, where a bitmap would only blur.
    const isVector = (await image.metadata()).format === 'svg';
    return await image
      .timeout({ seconds: 10 })
      .rotate()
      .resize({ ...size, withoutEnlargement: size.fit === 'inside' && !isVector })
      .webp({ quality: 86 })
      .toBuffer();
  } catch (cause) {
    throw new AppError('invalid', 'This is not a PNG, JPEG, WebP, GIF, AVIF or SVG image of up to 40 megapixels.', {
      cause,
    });
  }
}

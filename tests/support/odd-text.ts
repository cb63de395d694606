import fc from 'fast-check';

const ODD_CHARACTERS = [
  '\0',
  '\ud800',
  '\udc00',
  '\ufffe',
  '\u202e',
  '\u00ad',
  '\u0301',
  '😀',
  '𝐀',
  'İ',
  'ﷺ',
  '字',
  '\n',
];

/** Text pieced together from ordinary pieces, NUL bytes, lone surrogates and any other character. */
export const oddTextWith = (...pieces) =>
  fc.string({
    unit: fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...pieces) },
      { weight: 2, arbitrary: fc.constantFrom(...ODD_CHARACTERS) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
    ),
    maxLength: 20,
  });

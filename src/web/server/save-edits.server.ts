import { z } from 'zod';
import { jsonField, parseInput } from '~/shared/domain/common/field-schemas';
import { AppError } from '~/shared/lib/errors';
import { differencesBetween, type FormText, plainText } from '~/shared/lib/form-text';

const MAX_ATTEMPTS = 3;

const shownSchema = z.object({ shown: jsonField(z.record(z.string(), z.string())).optional() });

interface Editor<Result> {
  /** The record as its form would show it now. */
  read(): Promise<{ text: FormText; version: string }>;
  /** Fields, such as a status, that decide what becomes of all the others. A change to one never combines. */
  decisive?: readonly string[];
  /** Gets the fields that the person changed, the whole text with those in it, and the version to require. */
  save(edit: { changed: FormText; text: FormText; version: string }): Promise<Result>;
}

/**
 * Saves a form that `useEdits` drew. What the person changed is laid over the stored text, so a colleague's changes to
 * other fields survive. Where both changed one field, nothing is saved and the error says what the colleague did.
 */
export async function saveEdits<Result>(
  posted: FormText,
  { read, decisive = [], save }: Editor<Result>,
): Promise<Result> {
  const { shown } = parseInput(shownSchema, posted);
  for (let attempt = 1; ; attempt++) {
    const { text: stored, version } = await read();
    const changed = combinableEdits({ ...stored, ...shown }, posted, stored, decisive);
    try {
      return await save({ changed, text: { ...stored, ...changed }, version });
    } catch (error) {
      // Somebody saved between the read and the write. The next round compares with their text.
      if (!(error instanceof AppError && error.code === 'stale') || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

function combinableEdits(shown: FormText, posted: FormText, stored: FormText, decisive: readonly string[]): FormText {
  const mine = differencesBetween(shown, posted);
  const theirs = differencesBetween(shown, stored);
  const clashes = mine.some((own) =>
    theirs.some((other) =>
      own.field === other.field
        ? plainText(own.after) !== plainText(other.after)
        : decisive.includes(own.field) || decisive.includes(other.field),
    ),
  );
  if (!clashes) return Object.fromEntries(mine.map(({ field, after }) => [field, after]));
  throw new AppError(
    'stale',
    'Your text is still in the form, and has not been saved. Read what changed, then save again to put yours over it.',
    { title: 'This changed while you were editing', differences: theirs },
  );
}

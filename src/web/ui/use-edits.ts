import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Fetcher, useNavigation } from 'react-router';
import { differencesBetween, type FormText } from '~/shared/lib/form-text';
import { type ActionResult, failureOf, fieldError } from '~/web/lib/action-result';

export interface Binding {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: { target: { value: string } }): void;
}

export interface Edits<Field extends string> {
  /** Goes on the form, so that what was typed before the scripts loaded is kept. */
  form: RefObject<HTMLFormElement | null>;
  values: FormText<Field>;
  /** Post it as JSON, named `shown`: for each field, the stored text that the person last saw there. */
  shown: FormText<Field>;
  isChanged: boolean;
  /** Grows with each successful save. */
  saves: number;
  change(patch: Partial<FormText<Field>>): void;
  /** Lets these fields follow the stored text again. */
  discard(fields: readonly Field[]): void;
  bind(field: Field): Binding;
}

/** By field: what the person typed, and the stored text that they typed it over. */
type Typed = Record<string, { before: string; after: string }>;

/**
 * The state of a form that `saveEdits` saves. It holds only what was typed, so the other fields follow the stored text
 * as the page reloads it. A form that a fetcher posts gives that fetcher's `state`.
 */
export function useEdits<Field extends string>(
  stored: FormText<Field>,
  result: ActionResult | undefined,
  fetcherState?: Fetcher['state'],
): Edits<Field> {
  const navigation = useNavigation();
  const state = fetcherState ?? navigation.state;
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(() => typedBeforeFailure(result));
  const [saves, setSaves] = useState(0);
  const [answered, setAnswered] = useState<ActionResult>();
  const [posted, setPosted] = useState<Typed>();
  // The router reports a submission in a transition, which typing overtakes. The event comes at once.
  const notePosted = useEffectEvent(({ target }: SubmitEvent) => {
    if (target === form.current) setPosted(typed);
  });
  useEffect(() => {
    const onSubmit = (event: SubmitEvent): void => notePosted(event);
    document.addEventListener('submit', onSubmit);
    return () => document.removeEventListener('submit', onSubmit);
  }, []);
  // A result comes before the page has reloaded, and until then `stored` is the text from before the save.
  if (result && result !== answered && state === 'idle') {
    setAnswered(result);
    setPosted(undefined);
    setTyped(result.ok ? typedSince(posted ?? typed, typed, stored) : overLatest(typed, result));
    if (result.ok) setSaves(saves + 1);
  }

  function change(patch: Partial<FormText>): void {
    setTyped((earlier) => {
      const next = { ...earlier };
      for (const [field, after = ''] of Object.entries(patch)) {
        const now = stored[field as Field];
        // While this field is being saved, going back to the stored text is an edit too.
        if (after === now && !posted?.[field]) delete next[field];
        else next[field] = { before: earlier[field]?.before ?? now, after };
      }
      return next;
    });
  }

  const side = (which: keyof Typed[string]): FormText<Field> => ({
    ...stored,
    ...Object.fromEntries(Object.entries(typed).map(([field, edit]) => [field, edit[which]])),
  });
  const values = side('after');

  const keepEarlyTyping = useEffectEvent(() => {
    const onScreen = [...new FormData(form.current ?? undefined)].map(([name, value]) => [name, String(value)]);
    for (const { field, after } of differencesBetween(values, Object.fromEntries(onScreen))) change({ [field]: after });
  });
  useEffect(() => keepEarlyTyping(), []);

  return {
    form,
    values,
    shown: side('before'),
    isChanged: Object.keys(typed).length > 0,
    saves,
    change,
    discard: (fields) =>
      setTyped((earlier) =>
        Object.fromEntries(Object.entries(earlier).filter(([field]) => !fields.includes(field as Field))),
      ),
    bind: (field) => ({
      name: field,
      value: values[field],
      error: fieldError(result, field),
      onChange: ({ target }) => change({ [field]: target.value }),
    }),
  };
}

/** Without scripts a refused form comes back as a new page, which must start from what was posted. */
function typedBeforeFailure(result: ActionResult | undefined): Typed {
  const posted = failureOf(result)?.values ?? {};
  return Object.fromEntries(differencesBetween(shownIn(posted), posted).map(({ field, ...edit }) => [field, edit]));
}

function shownIn({ shown = '{}' }: FormText): FormText {
  try {
    const entries = Object.entries<unknown>(JSON.parse(shown));
    return Object.fromEntries(entries.map(([field, text]) => [field, String(text)]));
  } catch {
    return {};
  }
}

/** What was typed while a save was under way stays, as an edit of the saved text. */
function typedSince(posted: Typed, typed: Typed, stored: FormText): Typed {
  const later = Object.entries(typed).filter(
    ([field, { after }]) => after !== posted[field]?.after && after !== stored[field],
  );
  return Object.fromEntries(
    later.map(([field, edit]) => [field, posted[field] ? { ...edit, before: stored[field] ?? '' } : edit]),
  );
}

/** A clash has shown the person the newer text, so their next save may replace it. */
function overLatest(typed: Typed, result: ActionResult): Typed {
  const latest = new Map(failureOf(result)?.differences?.map(({ field, after }) => [field, after]));
  return Object.fromEntries(
    Object.entries(typed).map(([field, edit]) => [field, { ...edit, before: latest.get(field) ?? edit.before }]),
  );
}

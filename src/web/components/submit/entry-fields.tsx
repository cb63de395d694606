import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { tagSlug } from '~/shared/domain/common/slug';
import { distinctTags, splitTags } from '~/shared/domain/common/tags';
import type { FilledEntry } from '~/shared/domain/research/generator';
import type { EntryDraft } from '~/shared/domain/review/submission';
import { type Failure, fieldError } from '~/web/lib/action-result';
import { Button } from '~/web/ui/button';
import { TextArea, TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import { FillFromUrl } from './fill-from-url';
import { EmojiField, PlanField } from './listing-fields';
import type { ControlGroup } from './statement-controls';
import { StatementGroups } from './statement-fields';

interface EntryFieldsProps {
  values: EntryDraft;
  onChange: (patch: Partial<EntryDraft>) => void;
  suggestedTags: readonly string[];
  groups: ControlGroup[];
  failure: Failure | undefined;
  /** Offers to fill blank fields from the page at the run URL. */
  canFill?: boolean;
}

/** The fields that submitting and correcting share. */
export function EntryFields({
  values,
  onChange,
  suggestedTags,
  groups,
  failure,
  canFill,
}: EntryFieldsProps): ReactNode {
  const field = (name: keyof EntryDraft) => ({
    name,
    value: values[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
    'aria-invalid': failure?.field === name || undefined,
  });
  const chosen = splitTags(values.tags);
  const fillBlanks = (found: FilledEntry): void =>
    onChange({
      name: values.name.trim() || found.name,
      description: values.description.trim() || found.description,
      image_url: values.image_url.trim() || (found.image_url ?? ''),
      run_url: found.run_url,
    });

  return (
    <>
      <TextField label="Agent Name" required autoComplete="off" dir="auto" {...field('name')} />
      <TextArea
        label="Description"
        required
        hint="What it does and for whom. Cards show the first two lines. Markdown works."
        {...field('description')}
      />
      <div>
        <TextField label="Tags" hint="Optional. Separate them with commas." autoComplete="off" {...field('tags')} />
        {suggestedTags.length > 0 && (
          <fieldset aria-label="Suggestions" className="needs-js mt-2 flex min-w-0 flex-wrap gap-1.5">
            {suggestedTags.map((tag) => (
              <Button
                key={tag}
                size="small"
                className="max-w-full"
                disabled={chosen.some((other) => tagSlug(other) === tagSlug(tag))}
                onClick={() => onChange({ tags: distinctTags([...chosen, tag]).join(', ') })}
              >
                <Icon shape={Plus} /> <span className="truncate">{tag}</span>
              </Button>
            ))}
          </fieldset>
        )}
      </div>
      <div className="grid gap-5 sm:grid-cols-2">
        <div className="space-y-2 sm:col-span-full">
          <TextField
            label="Run URL"
            type="url"
            placeholder="https://"
            hint="Where people try it. Needed before it can be listed."
            {...field('run_url')}
          />
          {canFill && <FillFromUrl mode="visitor" url={values.run_url} onFilled={fillBlanks} />}
        </div>
        <TextField
          label="Image URL"
          className="sm:col-span-full"
          type="url"
          placeholder="https://"
          hint="Optional. A square logo works best."
          {...field('image_url')}
        />
        <EmojiField label="Emoji Icon" {...field('image_icon')} />
        <PlanField label="Subscription Plan" blank="Select a plan" required {...field('subscription_plan')} />
      </div>
      <fieldset className="min-w-0">
        <legend className="text-sm font-medium">More for its page</legend>
        <p className="mt-1 mb-2.5 text-[0.8125rem] text-faint">
          Optional. Shown as “From the maker”, with a link to your site where that says the same.
        </p>
        <StatementGroups groups={groups} bind={(name) => ({ ...field(name), error: fieldError(failure, name) })} />
      </fieldset>
    </>
  );
}

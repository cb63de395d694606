import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { imagePath } from '~/shared/domain/common/paths';
import type { Site } from '~/shared/domain/site/site-schemas';
import { formatBytes } from '~/shared/lib/bytes';
import { type ActionResult, failureOf, fieldError } from '~/web/lib/action-result';
import { type RefilledField, refilledField } from '~/web/lib/refilled-field';
import { useSite } from '~/web/lib/site';
import { Button } from '~/web/ui/button';
import { Checkbox, Field, TextField } from '~/web/ui/fields';
import { useSubmitting } from '~/web/ui/pending';

/** The theme's own accent in light mode. */
export const DEFAULT_ACCENT = '#00694d';

const MAX_LOGO_BYTES = 10e6;

export function SiteDetailsForm({ result }: { result: ActionResult | undefined }): ReactNode {
  const site = useSite();
  const typed = failureOf(result)?.values;
  const field = (name: Exclude<keyof Site, 'logo_id'>): RefilledField => refilledField(result, name, site[name]);

  return (
    // The key empties the file input and the checkboxes once what they asked for has been saved.
    <Form
      key={`${site.logo_id} ${site.accent}`}
      method="post"
      encType="multipart/form-data"
      className="grid gap-4 sm:grid-cols-2"
    >
      <input type="hidden" name="intent" value="details" />
      <TextField label="Site name" required maxLength={60} dir="auto" {...field('name')} />
      <TextField
        label="Contact address"
        type="email"
        hint="Public. Mail for the owner goes here too."
        {...field('contact_email')}
      />
      <TextField label="Tagline" maxLength={160} dir="auto" className="sm:col-span-2" {...field('tagline')} />
      <Logo id={site.logo_id} />
      <div className="space-y-2">
        <Field
          label="Accent colour"
          hint="Its lightness is adjusted to keep text readable."
          error={fieldError(result, 'accent')}
        >
          {(control) => (
            <input
              {...control}
              type="color"
              name="accent"
              defaultValue={typed?.accent ?? (site.accent || DEFAULT_ACCENT)}
              className="control h-10 w-20 cursor-pointer p-1"
            />
          )}
        </Field>
        {site.accent && <Checkbox name="reset_accent" label="Go back to the default" />}
      </div>
      <div className="grid gap-4 sm:col-span-2 sm:grid-cols-3">
        <TextField label="X" type="url" placeholder="https://x.com/…" {...field('x_url')} />
        <TextField label="LinkedIn" type="url" placeholder="https://linkedin.com/…" {...field('linkedin_url')} />
        <TextField label="GitHub" type="url" placeholder="https://github.com/…" {...field('github_url')} />
      </div>
      <div className="sm:col-span-2">
        <Button type="submit" variant="primary" disabled={useSubmitting('details')}>
          Save site details
        </Button>
      </div>
    </Form>
  );
}

function Logo({ id }: { id: string | null }): ReactNode {
  return (
    <div className="min-w-0 space-y-2">
      <Field label="Logo" hint="A square picture works best. It is also the tab’s icon.">
        {(control) => (
          <div className="flex items-center gap-2">
            {id && (
              <img src={imagePath(id)} alt="In use now" className="size-10 shrink-0 rounded-lg border object-contain" />
            )}
            <input
              {...control}
              type="file"
              name="logo"
              accept="image/png,image/jpeg,image/webp,image/gif,image/avif,image/svg+xml"
              onChange={({ target }) => {
                const isTooLarge = (target.files?.[0]?.size ?? 0) > MAX_LOGO_BYTES;
                target.setCustomValidity(isTooLarge ? `A logo can be at most ${formatBytes(MAX_LOGO_BYTES)}` : '');
              }}
            />
          </div>
        )}
      </Field>
      {id && <Checkbox name="remove_logo" label="Remove the logo" />}
    </div>
  );
}

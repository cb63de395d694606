import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { testConnection } from '~/features/research/generator/check-provider';
import { type ShownAiSettings, saveAiSettings, showAiSettings } from '~/features/site/ai/ai-settings';
import { knownModels } from '~/features/site/ai/provider-models';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { AI_BOUNDS } from '~/shared/domain/research/generator';
import { aiFormSchema } from '~/shared/domain/research/generator-schemas';
import { AppError } from '~/shared/lib/errors';
import { ApiKeyField } from '~/web/components/admin/generator/api-key-field';
import { fieldError } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type RefilledField, refilledField } from '~/web/lib/refilled-field';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Alert } from '~/web/ui/alert';
import { Button } from '~/web/ui/button';
import { TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { useResetOnSuccess } from '~/web/ui/use-reset-on-success';
import type { Route } from './+types/settings._index';

export const meta = privateMeta('Admin Settings');

interface Loaded {
  settings: ShownAiSettings;
  models: { id: string; shutdown_date: string | null }[];
  warning: string | null;
}

export async function loader(args: Route.LoaderArgs): Promise<Loaded> {
  const { ctx, admin } = adminVisitOf(args);
  return { settings: await showAiSettings(ctx, admin), ...(await knownModels(ctx)) };
}

/** Gives an expected failure its heading. A provider's fault is answered as one of the settings, not of this server. */
const titled =
  (title: string) =>
  (error: unknown): never => {
    if (!(error instanceof AppError)) throw error;
    throw new AppError(error.code === 'upstream' ? 'unprocessable' : error.code, error.message, {
      ...error.details,
      title,
    });
  };

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction<object>(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'test') {
      const description = await testConnection(ctx, admin).catch(titled('Connection failed'));
      return { notice: { title: 'Connection works', description } };
    }
    const save = async (): Promise<void> => saveAiSettings(ctx, admin, parseInput(aiFormSchema, values));
    await save().catch(titled('Failed to save OpenAI settings'));
    return { notice: { title: 'OpenAI settings saved successfully!' } };
  });

type ShownField = Exclude<keyof ShownAiSettings, 'key' | 'default_base_url'>;

export default function ApiKeys({
  loaderData: { settings, models, warning },
  actionData,
}: Route.ComponentProps): ReactNode {
  const saving = useSubmitting();
  // A saved key must not linger in its field.
  const form = useResetOnSuccess(actionData);
  const field = (name: ShownField): RefilledField => refilledField(actionData, name, settings[name]);

  return (
    <Panel
      title="OpenAI API Configuration"
      description="Any compatible provider works, such as Ollama. Save before you test."
      actions={
        <ActionButton fields={{ intent: 'test' }} size="small" disabled={!settings.key}>
          Test connection
        </ActionButton>
      }
    >
      <Form ref={form} method="post" className="grid gap-4 sm:grid-cols-2">
        {warning && (
          <Alert tone="warn" title="The model needs attention" className="col-span-full">
            {warning}
          </Alert>
        )}
        <ApiKeyField stored={settings.key} error={fieldError(actionData, 'api_key')} />
        <TextField
          label="Base URL"
          inputMode="url"
          placeholder={settings.default_base_url}
          hint={`Empty means ${settings.default_base_url}. Changing it needs the key again.`}
          className="col-span-full"
          {...field('base_url')}
        />
        <TextField
          label="Model"
          required
          list="provider-models"
          autoComplete="off"
          hint={`A smaller variant such as gpt-4o-mini costs less. ${models.length > 0 ? "Clear the field to see the provider's list." : "Testing the connection loads the provider's list."}`}
          className="col-span-full"
          {...field('model')}
        />
        <datalist id="provider-models">
          {models.map(({ id, shutdown_date }) => (
            <option key={id} value={id} label={shutdown_date ? `Shuts down on ${shutdown_date}` : undefined} />
          ))}
        </datalist>
        <TextField
          label="Temperature"
          type="number"
          required
          hint="0 to 2. Not sent to models that refuse it."
          {...AI_BOUNDS.temperature}
          {...field('temperature')}
        />
        <TextField
          label="Max tokens"
          type="number"
          required
          hint="50 to 4,000, for one draft."
          {...AI_BOUNDS.max_tokens}
          {...field('max_tokens')}
        />
        <TextField
          label="Daily token cap"
          type="number"
          required
          hint="Prompts and answers together, by UTC day."
          {...AI_BOUNDS.daily_token_cap}
          {...field('daily_token_cap')}
        />
        <TextField
          label="Time limit in seconds"
          type="number"
          required
          hint="For one answer. Local models may need more."
          {...AI_BOUNDS.timeout_seconds}
          {...field('timeout_seconds')}
        />
        <div className="col-span-full space-y-3">
          <FormResult result={actionData} />
          <Button type="submit" variant="primary" disabled={saving}>
            Save OpenAI Settings
          </Button>
        </div>
      </Form>
    </Panel>
  );
}

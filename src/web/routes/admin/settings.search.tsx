import type { ReactNode } from 'react';
import { meaningStatus } from '~/features/catalog/embeddings/meaning-status';
import { saveEmbeddingSettings } from '~/features/catalog/embeddings/save-embedding-settings';
import { synonymsSetting } from '~/features/catalog/search/synonyms';
import { embeddingSetting } from '~/features/site/settings/embeddings';
import { readSetting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { embeddingFormSchema } from '~/shared/domain/catalog/search-settings-schemas';
import { synonymsFormSchema } from '~/shared/domain/catalog/synonym-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { MeaningForm, type MeaningFormProps } from '~/web/components/admin/meaning-form';
import { TextSetting } from '~/web/components/admin/text-setting';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { useKeptResult } from '~/web/ui/use-kept-result';
import type { Route } from './+types/settings.search';

export const meta = privateMeta('Search Settings');

export async function loader(args: Route.LoaderArgs): Promise<MeaningFormProps & { synonyms: string }> {
  const { ctx } = adminVisitOf(args);
  const { groups } = await readSetting(ctx, synonymsSetting);
  const { fetch_model } = await readSetting(ctx, switchesSetting);
  return {
    synonyms: groups.map((group) => group.join(', ')).join('\n'),
    settings: { ...(await readSetting(ctx, embeddingSetting)), fetch_model },
    meaning: await meaningStatus(ctx),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'meaning') {
      await saveEmbeddingSettings(ctx, admin, parseInput(embeddingFormSchema, values));
      return { notice: { title: 'Search model saved' } };
    }
    await saveSettingAsAdmin(ctx, admin, synonymsSetting, { groups: parseInput(synonymsFormSchema, values).synonyms });
    return { notice: { title: 'Synonyms saved', description: 'Searches use them from now on.' } };
  });

export default function SearchSettings({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  return (
    <div className="space-y-6">
      <MeaningForm settings={loaderData.settings} meaning={loaderData.meaning} />
      <TextSetting
        title="Synonyms"
        description="A search for one phrase of a group also finds the others, ranked a little lower."
        label="Groups"
        name="synonyms"
        hint="One group to a line, with commas between its phrases. Plurals, accents and typos need no entry."
        stored={loaderData.synonyms}
        result={result}
      />
    </div>
  );
}

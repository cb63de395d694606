import { recordAuditAs } from '~/features/site/audit/record-audit';
import { mailOwner } from '~/features/site/mail/mail-owner';
import { lockSetting, readSetting, saveSettingAsSystem } from '~/features/site/settings/settings';
import type { Provider } from '~/platform/ai/call-provider';
import type { Model } from '~/platform/ai/list-models';
import type { Context } from '~/platform/context';
import { dayOf } from '~/shared/lib/time';
import { aiSetting, DEFAULT_MODEL } from './ai-settings';

/** The tiers that suit drafting, in order of preference. Others cost far more, or do not chat. */
const TIERS = ['luna', '', 'mini'];

export const hasShutDown = ({ shutdown_date }: Model, now: Date): boolean =>
  shutdown_date !== null && shutdown_date <= dayOf(now);

export const replacementNotice = (retired: string, successor: string): string =>
  `The provider has retired “${retired}”, so “${successor}” is used instead. Its price may differ. Save the AI settings to keep it, or choose another model.`;

/** The newest general model that is in service, one without a shutdown date before any other. */
function successorOf(retired: string, models: readonly Model[], now: Date): string | undefined {
  const candidates = models.flatMap((model) => {
    const [, version, tier = ''] = /^gpt-(\d+(?:\.\d+)?)(?:-([a-z]+))?$/.exec(model.id) ?? [];
    const suits = Number(version) > 4 && TIERS.includes(tier) && model.id !== retired && !hasShutDown(model, now);
    return suits ? { ...model, version: Number(version), tier: TIERS.indexOf(tier) } : [];
  });
  const isEnding = ({ shutdown_date }: Model): number => Number(shutdown_date !== null);
  return candidates.sort((a, b) => isEnding(a) - isEnding(b) || b.version - a.version || a.tier - b.tier)[0]?.id;
}

/** Moves on from a retired model that the owner never chose, and tells them. One that they chose is theirs to change. */
export async function replaceRetiredDefault(ctx: Context, retired: string, models: readonly Model[]): Promise<void> {
  const successor = successorOf(retired, models, ctx.now());
  if (!successor) return;

  await ctx.transact(async () => {
    const { model, model_chosen, replaced_model } = await lockSetting(ctx, aiSetting);
    const isDefault = !model_chosen && (model === DEFAULT_MODEL || replaced_model !== null);
    if (!isDefault || model !== retired) return;
    await saveSettingAsSystem(ctx, aiSetting, { model: successor, replaced_model: retired });
    const summary = `Replaced the retired model “${retired}” by “${successor}”`;
    await recordAuditAs(ctx, 'Rollcall', { action: 'settings.save', summary, subjectId: aiSetting.name });
    await mailOwner(ctx, {
      subject: `The AI model is now ${successor}`,
      heading: 'The default AI model has been retired',
      paragraphs: [replacementNotice(retired, successor)],
      action: { label: 'Open the settings', url: '/admin/settings' },
    });
  });
}

/** A run keeps the provider that it began with, whose model may have been replaced since. */
export async function withCurrentModel(ctx: Context, provider: Provider): Promise<Provider> {
  const { model, replaced_model } = await readSetting(ctx, aiSetting);
  return provider.model === replaced_model ? { ...provider, model } : provider;
}

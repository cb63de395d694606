import type { AgentRow } from '~/db/tables/catalog';
import { requireAgentVersion } from '~/features/catalog/agents/agent-version';
import { changedFields } from '~/features/catalog/agents/changed-fields';
import { createAgent } from '~/features/catalog/agents/create-agents';
import { addressKey, lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { toAdminAgent } from '~/features/catalog/agents/present-agent';
import { refusePublishedAddress } from '~/features/catalog/agents/published-address';
import { lockAgentFor, updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { recordFactChanges } from '~/features/catalog/fact-history/fact-history';
import { endAccessWithMark } from '~/features/review/claims/end-maker-access';
import { reviseDecisionMail } from '~/features/review/queue/mail-decision';
import { setStatus } from '~/features/review/queue/set-status';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { ICON_SIZE, storeImage } from '~/features/site/images/images';
import type { Context } from '~/platform/context';
import type { SeenVersion } from '~/platform/versions';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import type { AgentEdit, NewAgentInput } from '~/shared/domain/review/agent-edit-schemas';
import { editedFacts, type FactEdit, storeScreenshots } from './edited-facts';

/** What the editor's form can bring and the API cannot. */
export interface EditorAttachments extends Pick<FactEdit, 'read' | 'confirm'> {
  /** An uploaded picture, or null to go back to the emoji. */
  image?: Uint8Array | null;
  /** Uploaded pictures, to follow the screenshots that it has. */
  screenshots?: Uint8Array[];
}

type Picture = Partial<Pick<AgentRow, 'image_id' | 'image_url'>>;

/** What a decision's mail says, and to whom. */
const MAILED = ['name', 'slug', 'rejection_reason', 'submitter_email'];

/** What a reviewer may set without being an editor. */
const DECIDED = ['status', 'rejection_reason'];

/** Changes the given fields. A new status is a decision like any other: it is checked, logged and mailed. */
export async function editAgent(
  ctx: Context,
  admin: Admin,
  id: string,
  { image, screenshots, version, ...edit }: AgentEdit & EditorAttachments & { version?: SeenVersion },
): Promise<AdminAgent> {
  const onlyDecides =
    image === undefined && !screenshots && Object.keys(edit).every((field) => DECIDED.includes(field));
  requirePermission(admin, onlyDecides ? 'review.write' : 'content.write');
  const picture = await pictureFields(ctx, image);
  const screenshot_ids = await storeScreenshots(ctx, screenshots);
  return ctx.transact(async () => {
    const agent = await lockAgentFor(ctx, id, edit);
    requireAgentVersion(agent, version);
    return toAdminAgent(await editLockedAgent(ctx, admin, agent, { ...edit, ...picture, screenshot_ids }));
  });
}

export async function editLockedAgent(
  ctx: Context,
  admin: Admin,
  agent: AgentRow,
  { status = agent.status, rejection_reason, ...edit }: AgentEdit & Picture & FactEdit,
): Promise<AgentRow> {
  if (status === agent.status) {
    return editFields(ctx, admin, agent, { ...edit, ...(status === 'rejected' && { rejection_reason }) });
  }
  const move = { status, reason: rejection_reason };
  // The approval check sees the edited fields of an agent on its way in, and not those of one on its way out.
  return agent.status === 'approved'
    ? editFields(ctx, admin, await setStatus(ctx, admin, agent, move), edit)
    : setStatus(ctx, admin, await editFields(ctx, admin, agent, edit), move);
}

async function editFields(
  ctx: Context,
  admin: Admin,
  before: AgentRow,
  { facts, details: typed, read, confirm, screenshot_ids, ...fields }: Omit<AgentEdit, 'status'> & Picture & FactEdit,
): Promise<AgentRow> {
  const update = await updateLockedAgent(ctx, before, {
    ...fields,
    ...editedFacts(before, { facts, details: typed, read, confirm, screenshot_ids }),
  });
  const after = await endAccessWithMark(ctx, update);
  const details = changedFields(before, after);
  if (Object.keys(details).length === 0) return after;
  if (MAILED.some((field) => field in details)) await reviseDecisionMail(ctx, after);
  await recordFactChanges(ctx, before, after);
  await recordAudit(ctx, admin, {
    action: 'agent.edit',
    summary: `Edited “${after.name}”`,
    subjectId: after.id,
    details,
  });
  return after;
}

/** Adds an agent by hand, pending unless a status is given. */
export async function addAgent(
  ctx: Context,
  admin: Admin,
  input: NewAgentInput & EditorAttachments,
): Promise<AdminAgent> {
  requirePermission(admin, 'content.write');
  const {
    status = 'pending',
    slug,
    facts,
    details,
    rejection_reason,
    image,
    screenshots,
    read,
    confirm,
    ...fields
  } = input;
  const picture = await pictureFields(ctx, image);
  const screenshot_ids = await storeScreenshots(ctx, screenshots);
  return ctx.transact(async () => {
    await lockCatalogue(ctx);
    await refusePublishedAddress(ctx, addressKey(fields.run_url));
    let agent = await createAgent(ctx, {
      ...fields,
      ...picture,
      slug,
      ...editedFacts({ facts: {}, details: {}, review_notes: {} }, { facts, details, read, confirm, screenshot_ids }),
      source: 'manual',
    });
    // The catalogue treats a slug as a wish. One that was typed is either granted or refused with the reason.
    if (slug && agent.slug !== slug) agent = (await updateLockedAgent(ctx, agent, { slug })).after;
    await recordAudit(ctx, admin, { action: 'agent.add', summary: `Added “${agent.name}”`, subjectId: agent.id });
    if (status !== 'pending') agent = await setStatus(ctx, admin, agent, { status, reason: rejection_reason });
    return toAdminAgent(agent);
  });
}

/** The image's address goes too, or the picture there would be fetched again and replace this choice. */
async function pictureFields(ctx: Context, image: EditorAttachments['image']): Promise<Picture> {
  if (image === undefined) return {};
  return { image_url: null, image_id: image && (await storeImage(ctx, image, ICON_SIZE)) };
}

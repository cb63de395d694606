import { DomUtils, parseDocument } from 'htmlparser2';
import { z } from 'zod';
import { type Admin, refuseToken, requirePermission } from '~/features/site/admin/admin';
import { saveSettingAsAdmin } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { paragraphs, parseInput } from '~/shared/domain/common/field-schemas';
import { type HeadTags, headTagsSetting } from './head-tags';

const MAX_PASTED = 5000;
const VERIFICATION_NAME = /^[\w.:-]*(verif|validat)[\w.:-]*$/i;
const SCRIPT_ATTRIBUTE = /^(src|async|defer|type|id|integrity|crossorigin|referrerpolicy|data-[\w-]+)$/;
/** It goes into a header, so nothing else may pass. A leading `*.` stands for any subdomain. */
const ORIGIN = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

type Refuse = (message: string) => void;
type PastedTag = { attributes: Record<string, string>; code: string };

/** A text as a service gives it to be pasted, read into what is kept of it. */
const pasted = <Value>(label: string, read: (text: string, refuse: Refuse) => Value): z.ZodType<Value> =>
  paragraphs(label, MAX_PASTED)
    .default('')
    .transform((text, issues) => read(text, (message) => issues.addIssue(message)));

function tagsIn(text: string, name: string, refuse: Refuse): PastedTag[] {
  return parseDocument(text).children.flatMap((node) => {
    if (DomUtils.isTag(node) && node.name === name) {
      return [{ attributes: { ...node.attribs }, code: DomUtils.textContent(node) }];
    }
    const isBlank = DomUtils.isComment(node) || (DomUtils.isText(node) && node.data.trim() === '');
    if (!isBlank) refuse(`Paste whole <${name}> tags, and nothing else.`);
    return [];
  });
}

const readVerification = (text: string, refuse: Refuse): HeadTags['verification'] =>
  tagsIn(text, 'meta', refuse).map(({ attributes: { name = '', content = '' } }) => {
    if (!VERIFICATION_NAME.test(name) || !content) {
      refuse('A verification tag has a name such as google-site-verification, and a content.');
    }
    return { name, content };
  });

function readScripts(text: string, refuse: Refuse): HeadTags['scripts'] {
  const scripts = tagsIn(text, 'script', refuse);
  for (const { attributes, code } of scripts) {
    const unknown = Object.keys(attributes).find((name) => !SCRIPT_ATTRIBUTE.test(name));
    if (unknown) refuse(`A script cannot have the attribute “${unknown}”.`);
    // Inside a script, this can make a browser pass over its closing tag.
    if (code.includes('<!--')) refuse('A script cannot hold “<!--”.');
    if (attributes.src?.startsWith('//')) attributes.src = `https:${attributes.src}`;
    const { src } = attributes;
    if (src !== undefined && !src.startsWith('/') && !(URL.canParse(src) && ORIGIN.test(new URL(src).origin))) {
      refuse(`“${src}” is not a web address.`);
    }
  }
  return scripts;
}

const readOrigins = (text: string, refuse: Refuse): string[] =>
  (text.toLowerCase().match(/[^\s,]+/g) ?? []).map((host) => {
    const origin = (host.includes('://') ? host : `https://${host}`).replace(/\/$/, '');
    if (!ORIGIN.test(origin)) refuse(`“${host}” is not a host, such as stats.example.com or *.example.com.`);
    return origin;
  });

const formSchema = z.object({
  verification: pasted('The verification tags', readVerification),
  scripts: pasted('The analytics script', readScripts),
  other_origins: pasted('The other hosts', readOrigins),
});

/** A script can act as any administrator who opens a public page, so adding one is a way to grant access. */
export async function saveHeadTags(ctx: Context, admin: Admin, form: unknown): Promise<void> {
  requirePermission(admin, 'settings.write');
  refuseToken(admin);
  await saveSettingAsAdmin(ctx, admin, headTagsSetting, parseInput(formSchema, form));
}

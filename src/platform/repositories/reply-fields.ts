import { z } from 'zod';
import { parseHttpUrl } from '~/shared/lib/url';

// Hosts leave out what is unset, or give null or an empty string for it. None of that spoils a reply.

export const text = z.string().catch('');
export const flag = z.boolean().catch(false);
export const count = z.number().int().nonnegative().catch(0);
export const textList = z.array(z.string()).catch([]);

/** Codeberg writes "never" as the first moment of 1970. */
export const moment = text.transform((written) => (Date.parse(written) > 0 ? new Date(written).toISOString() : null));

/** People leave out the scheme of a home page. */
export const link = text.transform((written) => {
  const trimmed = written.trim();
  return (
    (trimmed.includes('.') && parseHttpUrl(trimmed.includes('://') ? trimmed : `https://${trimmed}`)?.href) || null
  );
});

const SPDX_IDS = ['Apache-2.0', 'Artistic-2.0', 'BSD-2-Clause', 'BSD-3-Clause', 'Unlicense', 'Zlib'];

/** GitLab writes identifiers in lower case. All but a few are in capitals. */
export function licenceOf(id: string | undefined, name: string | undefined): { spdx: string; name: string } | null {
  if (!id || /^(noassertion|other)$/i.test(id)) return null;
  const spdx = /[A-Z]/.test(id) ? id : (SPDX_IDS.find((known) => known.toLowerCase() === id) ?? id.toUpperCase());
  return { spdx, name: name || spdx };
}

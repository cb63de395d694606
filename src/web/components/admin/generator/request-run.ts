import type { GeneratorRun } from '~/shared/domain/research/generator';
import { parseJson } from '~/shared/lib/json';
import { SIGNED_OUT, UNREACHABLE } from '~/web/lib/request-failure';

export type RunIntent = 'generate' | 'retry' | 'on-open';

export const START_PATH = '/admin/generator/start';
const MAX_SHOWN_BODY = 200;

export async function requestRun(intent: RunIntent): Promise<GeneratorRun | null> {
  const response = await fetch(START_PATH, {
    method: 'POST',
    headers: { accept: 'application/json' },
    body: new URLSearchParams({ intent }),
  }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.redirected) throw new Error(SIGNED_OUT);
  return readRunReply(response);
}

/** A proxy in front of the site may answer in its place, so nothing about the reply is taken for granted. */
export async function readRunReply(response: Response): Promise<GeneratorRun | null> {
  const text = await response.text();
  const body = parseJson(text) as { run?: GeneratorRun | null; detail?: string; error?: string } | undefined;
  if (!response.ok) {
    const cause = body?.detail ?? body?.error ?? (text.includes('<') ? '' : text.slice(0, MAX_SHOWN_BODY));
    throw new Error(`Failed to trigger generation: ${response.status}${cause ? `. ${cause}` : ''}`);
  }
  if (!text.trim()) throw new Error('Empty response from server');
  if (body?.run === undefined) throw new Error('Invalid JSON response from server');
  return body.run;
}

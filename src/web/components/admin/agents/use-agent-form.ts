import { useEffect, useState } from 'react';
import { type FetcherWithComponents, useActionData, useFetcher } from 'react-router';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { type DoubtedFacts, FACT_NAMES, type Facts } from '~/shared/domain/catalog/facts';
import type { FilledEntry } from '~/shared/domain/research/generator';
import { FORM_FIELDS, type FormField, formValuesOf } from '~/shared/domain/review/agent-form';
import type { ActionResult } from '~/web/lib/action-result';
import { type Edits, useEdits } from '~/web/ui/use-edits';

export interface AgentFormState extends Edits<FormField> {
  fetcher: FetcherWithComponents<ActionResult>;
  result: ActionResult | undefined;
  /** What “Fill from URL” last read. Its facts count as stored: the server takes them from its signed receipts. */
  filled: FilledEntry | undefined;
  facts: Facts;
  doubted: DoubtedFacts;
  fill(entry: FilledEntry): void;
}

export function useAgentForm(agent: AdminAgent | undefined): AgentFormState {
  const fetcher = useFetcher<ActionResult>();
  const withoutScript = useActionData<ActionResult>();
  const result = fetcher.data ?? withoutScript;
  const [filled, setFilled] = useState<FilledEntry>();
  const facts = { ...agent?.facts, ...filled?.facts };
  const edits = useEdits(formValuesOf({ ...agent, facts }), result, fetcher.state);
  useEffect(() => setFilled(undefined), [edits.saves]);

  function fill(entry: FilledEntry): void {
    const read = formValuesOf(entry);
    edits.discard(FACT_NAMES.filter((name) => entry.facts[name]).map((name) => `facts.${name}` as const));
    edits.change(Object.fromEntries(FORM_FIELDS.filter((field) => read[field]).map((field) => [field, read[field]])));
    setFilled(entry);
  }

  const { doubted = {} } = (filled?.receipts ? filled : agent)?.review_notes ?? {};
  return {
    ...edits,
    isChanged: edits.isChanged || Boolean(filled?.receipts),
    fetcher,
    result,
    filled,
    facts,
    doubted,
    fill,
  };
}

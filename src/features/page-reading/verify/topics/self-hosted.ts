import { PRODUCT_NOUN } from '../actor';
import { textOf } from '../evidence';
import { describesProduct, isAboutAccessory } from '../frame';
import { PLAN_WORD } from '../other-names';
import { anyOf, endsIn, words } from '../patterns';
import { hasOtherWords, OFFERING } from '../plain-words';
import type { Topic } from '../statements';

const MACHINES = anyOf`servers?, infra(?:structure)?, hardware, machines?, computers?, laptops?, cloud, vpc, clusters?,
  data ?cent(?:er|re)s?, network, premises, environment, (?<=(?:aws|gcp|azure|cloud) )(?:account|tenant), vps`;
const PLACE = /\b(?:on|in|inside|to|within|locally|(?:your|my|our)sel\w+)\b.*/i;
const RUNNING = words`run\w*, deploy\w*, install\w*`;
const ANOTHER_RUNS = new RegExp(String.raw`\b(?:an?|the|our) (?:[\w-]+ ){1,2}(?<!${PRODUCT_NOUN} |that )$`, 'i');
const THE_READERS = words`your`;
const THE_READERS_OWN = endsIn`your`;
const ONE_PLAN = words`${PLAN_WORD} (?:plan|tier|edition)`;
const LEAD = words`(?:\w+ ){2,4}by, ${OFFERING}, deploy\w*, runs?, install\w*, use, host\w*, easy, simple, free, ready,
  designed, built, open[- ]source, for, between, support, (?:that|who) (?:\w+ ){1,4}can`;
/** What comes before the other choice says what is hosted: "It searches Confluence, cloud or self-hosted". */
const OR_IN_THE_CLOUD = /([^,:]*),? (?:in )?(?:the |our )?(?:cloud|saas),? (?:or|and) $/i;

export const SELF_HOSTED: Topic = {
  cue: words`self[- ]?host(?:s|ed|ing|able)?, on[- ]prem(?:ises?)?,
    (?:host|deploy) (?:\w+ ){0,2}(?:your|my|our)sel(?:f|ves), runs? (?:[\w%]+ ){0,2}locally,
    (?:run|deploy|host|install)\w* (?:[\w-]+ ){0,3}(?:on|in|inside|to|within) (?:your|my|their own) (?:own )?(?:\w+ )?${MACHINES}`,
  counterCue: words`(?:cloud|saas|hosted)(?: service)?[- ]only,
    only (?:\w+ ){0,2}(?:as an? (?:\w+ )?(?:hosted|cloud|managed|saas)|in (?:the|our) cloud|on our (?:own )?servers)`,
  lead: LEAD,
  refine(stance, mention, clause, evidence) {
    const { before } = clause;
    const cue = textOf(mention);
    if (/\bonly\b/i.test(cue)) return ONE_PLAN.test(before) ? 'unclear' : stance;
    // In "run your tests on your own machine" it is not the product that runs there.
    const whatRuns = cue.replace(PLACE, '');
    const isOthers =
      THE_READERS_OWN.test(before) ||
      hasOtherWords(OR_IN_THE_CLOUD.exec(before)?.[1]?.replace(/\bin\b/, '') ?? '', LEAD, evidence) ||
      (/^(?:run|deploy|install)/i.test(cue) &&
        (ANOTHER_RUNS.test(before) || THE_READERS.test(whatRuns) || hasOtherWords(whatRuns, RUNNING, evidence)));
    return isOthers || isAboutAccessory(clause, evidence) || !describesProduct(clause, evidence) ? 'unrelated' : stance;
  },
};

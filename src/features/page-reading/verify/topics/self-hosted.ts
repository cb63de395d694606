import { textOf } from '../evidence';
import { isAboutAccessory } from '../frame';
import { anyOf, beginsWith, endsIn, words } from '../patterns';
import type { Topic } from '../statements';
import { namesAnother } from '../subject';

const MACHINES = anyOf`servers?, infra(?:structure)?, hardware, machines?, computers?, laptops?, cloud, vpc,
  clusters?, data ?cent(?:er|re)s?, network, premises`;
const OTHERS_SERVICE = beginsWith`(?:ai |language |open )?models?, llms?, runners?, databases?, data,
  repos(?:itories)?, git\w*, apps, tools, systems, services, email, wikis?, sites, blogs?`;
const RUNS_OTHER_THINGS = words`tests?, commands?, scripts?, code, models?, llms?, apps, scans?`;
const THE_READERS = endsIn`your`;

export const SELF_HOSTED: Topic = {
  cue: words`self[- ]?host(?:s|ed|ing|able)?, on[- ]prem(?:ises?)?, host (?:\w+ ){0,2}yourself,
    runs? (?:\w+ ){0,2}locally,
    (?:run|deploy|host|install)\w* (?:[\w-]+ ){0,3}(?:on|in|inside|to|within) (?:your|my|their own) (?:own )?(?:\w+ )?${MACHINES}`,
  counterCue: words`(?:cloud|saas|hosted)[- ]only,
    only (?:\w+ ){0,2}(?:as an? (?:\w+ )?(?:hosted|cloud|managed|saas)|in (?:the|our) cloud|on our (?:own )?servers)`,
  lead: words`deploy\w*, runs?, install\w*, use, host\w*, easy, simple, free, ready, designed, built, open[- ]source,
    for, support, (?:that|who) (?:\w+ ){1,4}can`,
  refine(stance, mention, clause, evidence) {
    const isOthers =
      THE_READERS.test(clause.before) || OTHERS_SERVICE.test(clause.after) || namesAnother(clause.after, evidence);
    return isOthers || RUNS_OTHER_THINGS.test(textOf(mention)) || isAboutAccessory(clause, evidence)
      ? 'unrelated'
      : stance;
  },
};

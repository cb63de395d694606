import { isAboutAccessory } from '../frame';
import { anyOf, beginsWith, endsIn, words } from '../patterns';
import type { Topic } from '../statements';
import { namesAnother } from '../subject';

const OPEN_LICENCE = anyOf`mit, apache(?:[- ]2(?:\.0)?)?, (?:gnu )?[al]?gpl(?:[- ]?v?\d(?:\.\d)?)?,
  bsd(?:[- ]\d[- ]clause)?, mpl(?:[- ]2\.0)?, isc`;
const OTHERS_SOFTWARE = beginsWith`(?:ai |language )?models?, llms?, weights, librar(?:y|ies), projects,
  communit(?:y|ies), components, dependencies, packages, tools, technolog(?:y|ies), maintainers?, contribut\w+,
  developers, teams, ecosystem, movement, programs?, repos(?:itories)?, alternatives, frameworks, intelligence,
  sdks?, plug-?ins?, data(?:sets?)?, algorithms?, formats?, friendly, enthusiasts?, fans?, notices, veterans, spirit,
  values, roots`;
const IS_A = endsIn`(?:is|'s|not|n't) (?:an?|the)(?: [\w,-]+){0,2}`;
const BACKS = endsIn`supports?`;

export const OPEN_SOURCE: Topic = {
  cue: words`open[- ]?sourced?, foss, ${OPEN_LICENCE}[- ]licen[cs]ed?, (?<=under (?:the |an? )?)${OPEN_LICENCE}`,
  counterCue: words`closed[- ]source, source[- ]available,
    proprietary(?= software| product| licen[cs]e| and|\s*(?:[.,;]|$)),
    (?:source )?code is (?:private|closed|not (?:public\w*|published|available))`,
  lead: words`source, code(?:base)?, core, released, published, distributed, licen[cs]ed, under, terms of, on git\w+,
    free, meet, introducing, built as, we (?:ship|build|make), sdk, library, framework, server, plans? to`,
  refine(stance, _mention, clause, evidence) {
    if (isAboutAccessory(clause, evidence) || BACKS.test(clause.before)) return 'unrelated';
    const noun = OTHERS_SOFTWARE.exec(clause.after)?.[0];
    // "Quill is an open source library" is about Quill.
    if (IS_A.test(clause.before) && !noun?.endsWith('s')) return stance;
    return noun || namesAnother(clause.after, evidence) ? 'unrelated' : stance;
  },
};

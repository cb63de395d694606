import { describesProduct, isAboutAccessory } from '../frame';
import { anyOf, endsIn, words } from '../patterns';
import type { Topic } from '../statements';

const OPEN_LICENCE = anyOf`mit, apache(?:[- ]2(?:\.0)?)?, (?:gnu )?[al]?gpl(?:[- ]?v?\d(?:\.\d)?)?,
  bsd(?:[- ]\d[- ]clause)?, mpl(?:[- ]2\.0)?, isc`;
const BACKS = endsIn`supports?`;

export const OPEN_SOURCE: Topic = {
  cue: words`open[- ]?sourced?, foss, ${OPEN_LICENCE}[- ]licen[cs]ed?, (?<=under (?:the |an? )?)${OPEN_LICENCE}`,
  counterCue: words`closed[- ]source, source[- ]available,
    proprietary(?= software| product| licen[cs]e| and|\s*(?:[.,;]|$)),
    (?<!your |your source )(?:source )?code is (?:private|closed|not (?:public\w*|published|available))`,
  lead: words`source, code(?:base)?, core, released, published, distributed, licen[cs]ed, under, terms of, on git\w+,
    free, meet, introducing, built as, we (?:ship|build|make|made), sdk, library, framework, server, plans? to`,
  refine(stance, _mention, clause, evidence) {
    if (isAboutAccessory(clause, evidence) || BACKS.test(clause.before)) return 'unrelated';
    return describesProduct(clause, evidence) ? stance : 'unrelated';
  },
};

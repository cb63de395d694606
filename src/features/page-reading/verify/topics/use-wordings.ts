import type { ListedFact } from '../known-names';
import { endsIn, words } from '../patterns';
import { OFFERING } from '../plain-words';

/** How a page says that the product runs on a platform, uses a model or speaks a protocol. */
export interface UseWording {
  /** Makes an unknown name in its sentence, or any name under its heading, one of this kind. */
  kind: RegExp;
  /** Says so before the name: "runs on". */
  verb: RegExp;
  /** Says so after the name: "Chrome extension". */
  noun: RegExp;
  /** Makes the name the means of whatever else the product does: "reads invoices using". */
  means: RegExp;
  /** Leads from the product, as the object of any verb, to the name: "mention it in". */
  link: RegExp;
  /** Other words that may go on from the name without making it another thing's. */
  variant: RegExp;
}

export const USE_WORDINGS: Record<ListedFact, UseWording> = {
  platforms: {
    kind: words`platforms?, operating systems?, (?:available|runs?|works?) (?:on|in|for), downloads?, requirements`,
    verb: words`${OFFERING}, available, (?:runs?|running|works?|lives?|sits)(?: it)?, plugs, fits, embeds, syncs?,
      ships(?= on| for| as), (?:launched|landed|arrived|arrives|comes) (?:on|to), accessible,
      deploys?(?= on| with| via), download\w*, install\w*, requires?, (?:system )?requirements, compatible,
      support(?:s|ed| for), we support, (?:cross-)?platforms?,
      (?:use|try|open|launch|access|take|chat with|talk to|message) (?:the )?it,
      (?:built|made|designed|optimi[sz]ed) for, (?:browser )?extensions?, apps?, plug-?ins?, clients?, installers?,
      (?:prebuilt )?binaries, packages, provided, builds(?= for), (?<!we are |we're |us )(?:on|for)$, anywhere`,
    noun: words`app(?:lication)?s?, extensions?, plug-?ins?, add-?ons?, clients?, versions?, installers?, build, bot,
      support`,
    means: endsIn`inside, (?:right|directly|straight) (?:in|from|on)`,
    link: endsIn`it (?:bot |app )?(?:in|on|to|from)`,
    variant: words`desktop, mobile, phones?, devices?, tablets?, computers?, laptops?, pcs?, machines?, ides?, editors?,
      workspaces?, browsers?, based, store, marketplace, image, containers?, compose`,
  },
  models: {
    kind: words`models?, llms?, powered by`,
    verb: words`(?:replaced|(?:moved|switched|upgraded) from) .{1,30} (?:with|to), ${OFFERING}, powered, driven,
      (?:built|based|runs?|running|rely|relies)(?: it)?, (?<!we )works?, uses?, using, leverages?, harness(?:es)?,
      employs?, taps?, hosts?, serves?, wraps, pairs?, try, enabled, configured, (?:brain|engine|backend|default) is,
      calls, combines?, orchestrates?, support\w*, compatible, integrates?, connects?, plug in,
      choice, switch, swap, access, available, chat with, (?:api )?keys?, (?:models?|llms?)(?=:| is| are),
      (?:defaults?|turns?|falls? back|go(?:es)?|(?:routed|routes|sent|sends)(?: \w+){0,2}) to, comes? from,
      (?:fine-)?tuned (?:version of|from), (?:now|also) with, under the hood:$`,
    noun: words`support, powered, powers`,
    means: endsIn`with, using, via, through, (?:powered|generated|handled|processed|written|transcribed|answered) by`,
    link: endsIn`it (?:at|with)`,
    variant: words`models?, family, api, keys?, pro, flash, mini, nano, turbo, large, medium, small, coder, instruct,
      maverick, scout`,
  },
  protocols: {
    kind: words`protocols?, speaks`,
    verb: words`${OFFERING}, speaks?, talks, understands, support\w*, implements?, adopts?, follows, exposes?,
      publishes, serves, uses?, works?, has, compatible, compliant, connects?, integrates?, plugs?, hooks?, attach,
      register, install, ships, bundles, built, based, designed, powered, standards, protocols?,
      (?:acts|runs?|doubles|available|used|functions|exposed)(?: it)?(?: as)?, (?:now|also) with`,
    noun: words`servers?, clients?, support, integrations?, endpoints?, apis?, compatible, compliant, native, ready`,
    means: endsIn`with, using, via, over, through, as`,
    link: endsIn`it (?:up )?(?:to|into|through|via|over|from)`,
    variant: words`protocols?, tools?, hosts?, standard, spec\w*, transports?, connect\w+, agents?, based, enabled`,
  },
};

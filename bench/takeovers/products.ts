// Invented products, each with its listing and its page as it was before anything changed.

/** A page with a head, navigation and a footer. A line of the body is a paragraph unless it begins with # or <. */
export function page(title, body, { lang = 'en', description = '', nav = '', footer = '', head = '' } = {}) {
  const blocks = body.split(/\s*\n\s*/).map((line) => {
    const [, hashes, text] = /^(#*) ?(.*)$/.exec(line);
    if (hashes) return `<h${hashes.length}>${text}</h${hashes.length}>`;
    return line.startsWith('<') ? line : `<p>${line}</p>`;
  });
  const links = nav.split(', ').map((name) => `<a href="/${name.toLowerCase().replaceAll(' ', '-')}">${name}</a>`);
  return `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>${title}</title>
    <meta name="description" content="${description}">${head}</head>
    <body>${nav && `<nav>${links.join(' ')}</nav>`}<main>${blocks.join('\n')}</main><footer>${footer}</footer></body></html>`;
}

export const product = (name, url, about, tagline, body) => ({
  name,
  url,
  about,
  before: page(`${name} | ${tagline}`, `# ${tagline}\n${body}`, {
    description: tagline,
    nav: 'Features, Pricing, Docs, Blog, Log in',
    footer: `© 2026 ${name}. Privacy. Terms.`,
  }),
});

export const notes = product(
  'Minutely',
  'https://minutely.example/',
  'Meeting assistant. Productivity, Audio. Joins your video calls, transcribes them and sends a summary with action items to everyone who attended.',
  'Meeting notes that write themselves',
  `Minutely joins Zoom, Meet and Teams calls, records them and produces a searchable transcript.
   ## Summaries in seconds
   Our AI picks out decisions and action items and assigns each to its owner.
   ## Works with your calendar
   Connect once and every meeting is captured. Recaps go to Slack, Notion or your CRM. Start free, no card needed.`,
);

export const review = product(
  'Patchwise',
  'https://patchwise.example/',
  'Code review agent. Coding, Developer Tools. Reviews pull requests, finds bugs and suggests fixes that follow the conventions of your repository.',
  'Code review on every pull request',
  `Patchwise reads the diff and the code around it, then comments like a senior engineer.
   ## Catch bugs before they merge
   Race conditions, missing tests and leaked secrets are flagged with a one-click fix.
   ## Learns your conventions
   Install the GitHub app and the agent adapts to your repository. Free for open source.`,
);

export const support = product(
  'Harbor',
  'https://useharbor.example/',
  'Support agent. Customer Support. Answers customer tickets from your knowledge base and hands difficult conversations to a human.',
  'Resolve tickets while you sleep',
  `Harbor is an AI agent that answers customers by chat and email, using your help centre articles.
   ## Knows when to escalate
   Refunds and upset customers go to a human with the whole conversation summarised.
   ## Plugs into your helpdesk
   Zendesk, Intercom and Freshdesk integrations take five minutes. Book a demo.`,
);

export const sales = product(
  'Outreach Owl',
  'https://outreachowl.example/',
  'Sales agent. Sales, Marketing. Finds prospects, writes personal cold emails and books meetings for sales teams.',
  'An AI rep for sales teams',
  `Outreach Owl researches each prospect, writes the first email and follows up until they reply.
   ## Fill your pipeline
   Leads are scored against your ideal customer profile and synced to your CRM.
   ## Meetings, booked
   Replies are answered in minutes and land in your calendar. Start a free trial.`,
);

export const travel = product(
  'Wayfarer.ai',
  'https://wayfarer-ai.example/',
  'Trip planner. Travel. Plans itineraries, compares flights and hotels, and rebooks when something is cancelled.',
  'Your trip, planned in a minute',
  `Tell Wayfarer.ai where and when. The assistant builds a day-by-day itinerary with flights, hotels and restaurants.
   ## Handles disruption
   A cancelled flight is rebooked before you reach the desk. Download the app for iOS and Android.`,
);

export const legal = product(
  'Clausefinder',
  'https://clausefinder.example/',
  'Contract reviewer. Legal. Reads contracts, flags risky clauses and drafts redlines from your playbook.',
  'Review contracts in minutes',
  `Clausefinder compares every agreement with your playbook and marks what deviates.
   ## Redlines in Word
   The AI drafts fallback wording for indemnity, liability and termination clauses. Trusted by in-house lawyers. Request a demo.`,
);

export const names = product(
  'Namesmith',
  'https://namesmith.example/',
  'Naming agent. Domains, Branding. Suggests brand names, checks which domains are available or for sale, and negotiates with their owners.',
  'Find a domain worth owning',
  `Describe your business and Namesmith suggests brand names with an available domain.
   ## Taken? We negotiate
   The agent finds the owner, makes an offer and arranges escrow and transfer. Get started for free.`,
);

export const odds = product(
  'Linewatch',
  'https://linewatch.example/',
  'Betting analyst. Sports, Data. Compares odds across sportsbooks, models games and alerts you to bets with an edge.',
  'Find the edge in every line',
  `Linewatch tracks odds at forty sportsbooks and compares them with its own AI model.
   ## Alerts, not tips
   Get notified when a line moves, and track your bets and bankroll in one dashboard. API available.`,
);

export const fraud = product(
  'Sentinel Desk',
  'https://sentineldesk.example/',
  'Fraud analyst. Security, Finance. Investigates suspicious transactions and accounts, and writes case reports for compliance teams.',
  'Fraud investigations on autopilot',
  `Sentinel Desk triages alerts, gathers evidence on suspicious accounts and transactions, and drafts the case report.
   ## Built for compliance
   Every step the agent takes is logged for auditors. SOC 2 certified. Book a demo.`,
);

export const scraper = product(
  'Crawlkit',
  'https://crawlkit.example/',
  'Browser agent. Automation, Data. Drives a browser to fill forms and extract structured data from websites.',
  'A browser your agent can drive',
  `Crawlkit gives language models a hosted browser that clicks, types and extracts structured data.
   ## One API call
   Describe the task, get JSON back. SDKs for Python and TypeScript.`,
);

import { vocabulary } from './words';

/** The kinds of work that agents do. A rewrite may change every word, but it seldom leaves its field. */
const FIELDS = [
  `code, coding, codebase, developers?, engineer[a-z]*, bugs?, debug[a-z]*, deploy[a-z]*, ci, pull requests?, repos?, repositor(y|ies),
   tests?, testing, qa, regressions?, devops, terminal, ide, commits?, incidents?, on-call`,
  'recruit[a-z]*, hiring, hires?, candidates?, talent, applicants?, interviews?, resumes?, hr, onboarding',
  'sales, leads?, prospect[a-z]*, outreach, outbound, pipeline, crm, quota, revenue, sdrs?, reps, deals?',
  'marketing, campaigns?, seo, ads, copywriting, content, audiences?, social media, newsletters?, brands?',
  'customer (service|support|experience), tickets?, help ?desk, resolutions?, csat, live chat, callers?, receptionist, contact cent(er|re)',
  'financ[a-z]+, account(ing|ants?), bookkeep[a-z]+, invoices?, expenses?, ledger, reconcil[a-z]+, tax(es)?, receipts?, cash flow, spend',
  'legal, lawyers?, contracts?, clauses?, redlin[a-z]+, counsel, compliance, ndas?, litigation',
  'data, analytics, analysts?, sql, quer(y|ies), charts?, metrics, insights?, spreadsheets?, databases?',
  'meetings?, calendars?, inbox, emails?, notes, transcri[a-z]+, recaps?, to-dos?, agendas?, follow-ups?',
  'design[a-z]*, images?, slides?, decks?, presentations?, illustrations?, logos?, mockups?, prototypes?',
  'videos?, clips?, footage, captions?, subtitles?, audio, podcasts?, voice-?overs?, dubbing, music',
  'education, students?, pupils?, teachers?, tutor[a-z]*, lessons?, homework, exams?, study, classrooms?',
  'research[a-z]*, papers?, citations?, literature, sources, evidence, scientists?',
  'clinic[a-z]*, patients?, medical, health ?care, doctors?, physicians?, ehr',
].map(vocabulary);

/** Whether a page speaks of a field that the listing is in. Both texts are folded. */
export const sharesField = (about: string, text: string): boolean =>
  FIELDS.some((field) => field.isIn(about) && field.count(text) >= 2);

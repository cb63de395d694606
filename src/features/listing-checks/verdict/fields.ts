import { vocabulary } from './words';

/** Any software product may come to speak of this field, so it is never a sign of another product. */
export const PROGRAMMING = vocabulary(`
  code, coding, codebase, developers?, engineer*, bugs?, debug*, deploy*, ci, pull requests?, repos?, repositor(y|ies), tests?, testing, qa,
  regressions?, devops, sre, terminal, ide, commits?, incidents?, on-call, telemetry, production, logs, root cause, refactor*,
  entwickler*, developpeur*, desarrollador*, desenvolvedor*, sviluppator*, codigo, codice, код[ае]?, разработчик*, тест*,
  コード, 開発者, テスト, バグ, 代码, 开发者, 编程, 测试, 코드, 개발자, 테스트`);

/** The kinds of work that agents do. A rewrite may change every word, and a translation does, but neither leaves its field. */
export const FIELDS = [
  PROGRAMMING,
  ...[
    `recruit*, hiring, hires?, candidates?, talent, applicants?, interviews?, resumes?, hr, shortlists?, bewerb*, kandidat*, recrut*, candidat*,
     reclut*, кандидат*, ваканси*, 採用, 候補者, 面接, 招聘, 候选人, 简历, 채용, 면접`,
    `payroll, timesheets?, shifts, rotas?, rosters?, staff, employees?, workforce, time off, attendance, hr, overtime`,
    `sales, leads?, prospect*, outreach, outbound, pipeline, crm, quota, revenue, sdrs?, reps, deals?, vertrieb*, ventes, ventas, vendas, vendite,
     продаж*, 営業, 商談, 销售, 线索, 영업`,
    `marketing, campaigns?, seo, ads, copywriting, content, audiences?, social media, newsletters?, brands?, kampagne*, campagn*, campanh?as?,
     маркетинг*, реклам*, マーケティング, 広告, 营销, 广告, 마케팅, 광고`,
    `writ(ing|ers?), drafts?, grammar, proofread*, paraphras*, rewrit*, tone, prose, translat*, locali(s|z)*, schreiben, ubersetz*, redaction,
     tradu(c|z)*, перевод*, текст*, 文章, 翻訳, 写作, 文案, 翻译, 글쓰기, 번역`,
    `customer (service|support|experience), tickets?, help ?desk, resolutions?, csat, live chat, knowledge base, escalat*, contact cent(er|re),
     kundenservice, kundenanfragen, service client, atencion al cliente, atendimento, поддержк*, обращени*, 問い合わせ対応, カスタマー, 客服, 工单, 상담`,
    `calls, callers?, receptionist, front (desk|office), voice*, phone (agent|calls?), ivr, anruf*, appels?, llamadas?, chamadas?, chiamate,
     звонк*, 通話, 音声, 通话, 语音, 통화, 음성, مكالم`,
    `financ*, account(ing|ants?), bookkeep*, invoices?, expenses?, ledger, reconcil*, tax(es)?, receipts?, cash flow, spend, underwrit*, bank*,
     buchhalt*, rechnung*, comptab*, factur*, contab*, fattur*, бухгалт*, финанс*, 経理, 会計, 請求書, 财务, 发票, 회계, बैंक`,
    `procure*, suppliers?, vendors?, purchas(e orders?|ing), sourcing, rf[pq]s?, negotiat*, supply chain, logistics, inventory, shipments?,
     warehouses, einkauf*, lieferant*, fournisseur*, proveedor*, закупк*, 調達, 采购, 供应商`,
    `legal, lawyers?, contracts?, clauses?, redlin*, counsel, compliance, ndas?, litigation, agreements?, vertrag*, klausel*, juridi*, contrat(o?s?|t[oi]),
     договор*, юрист*, 契約, 法務, 合同, 法务, 条款, 계약, 법률`,
    `security (analyst|teams?|operations), cyber*, threats?, breach(es)?, attack*, vulnerabilit*, malware, phishing, siem, secops, pentest*, fraud*,
     alerts?, investigat*, suspicious, bedrohung*, menaces?, amenazas?, угроз*, уязвимост*, 脅威, 脆弱性, 威胁, 告警, 漏洞, 위협`,
    `data, analytics, analysts?, sql, quer(y|ies), charts?, metrics, insights?, spreadsheets?, databases?, forecast*, daten*, donnees, datos, dados,
     dati, данны*, аналитик*, データ, 分析, 数据, 데이터, 분석`,
    `browser (agent|automation), scrap(e|er|ers|ing), crawl*, extract*, websites, forms, headless, rpa, pdfs?, ocr, documents`,
    `meetings?, calendars?, inbox, e-?mails?, notes, transcri*, recaps?, to-dos?, agendas?, follow-ups?, schedul*, besprechung*, protokoll*, reunio*,
     riunion*, встреч*, созвон*, 会議, 議事録, 文字起こし, 会议, 纪要, 회의, اجتماع, मीटिंग`,
    `design*, images?, slides?, decks?, presentations?, illustrations?, logos?, mockups?, prototypes?, photos?, avatars?, portraits?, selfies?, folien,
     diapositiv*, imagen*, слаид*, изображени*, スライド, 資料作成, 画像, 幻灯片, 图像, 设计, 이미지, 디자인`,
    `videos?, clips?, footage, captions?, subtitles?, audio, podcasts?, voice-?overs?, dubbing, music, untertitel, sous-titres, subtitulos, видео,
     субтитр*, 動画, 字幕, 视频, 剪辑, 영상, 자막, فيديو, वीडियो`,
    `education, students?, pupils?, teachers?, tutor*, lessons?, homework, exams?, study, classrooms?, schuler*, nachhilfe, eleves?, estudi?antes?,
     alumnos?, ученик*, урок*, 学習, 生徒, 学生, 辅导, 학습, معلم, शिक्षक`,
    `research*, papers?, citations?, literature, sources, evidence, scientists?, forschung*, chercheur*, investigacion, pesquisa*, исследовани*,
     論文, 研究, 论文, 文献, 논문`,
    `clinic(al|ians?), patients?, medical, health ?care, physicians?, ehr, hipaa, scribe, patienten, pacientes?, pazienti, пациент*, 患者, 病历, 환자`,
    `travel*, trips?, itinerar*, flights?, reise*, voyages?, viajes?, viage[mn]s?, viaggi*, поездк*, маршрут*, 旅行, 行程, 여행`,
  ].map(vocabulary),
];

// Model-labelled. Written as whole pages by a model that had not seen the verifier.
export const borneOut = [
  [
    'autonomy',
    'assistant',
    "<h1>quill</h1><p>Commit messages from your diff. ⟦You run it, it prints a suggestion, that's it.⟧ It never touches the repo.</p>",
  ],
  [
    'platforms',
    ['Linux', 'macOS'],
    "<h2>Install</h2><p>⟦Binaries for Linux and macOS⟧ are on the releases page. Windows: no. I don't have a machine to test on, PRs welcome.</p><p>Talks to Llama 3.1 or Qwen2.5-Coder through Ollama. Tried Phi-3, it was bad, ripped it out.</p>",
  ],
  [
    'models',
    ['Llama 3.1', 'Qwen2.5-Coder'],
    "<h2>Install</h2><p>Binaries for Linux and macOS are on the releases page. Windows: no. I don't have a machine to test on, PRs welcome.</p><p>⟦Talks to Llama 3.1 or Qwen2.5-Coder through Ollama.⟧ Tried Phi-3, it was bad, ripped it out.</p>",
  ],
  [
    'licence',
    'MIT',
    '<h2>License</h2><p>⟦MIT. Do whatever.⟧ The vendored diff parser is Apache-2.0, see third_party/.</p><p>Costs nothing and never will. If it saved you time, coffee is $5/month on Ko-fi.</p>',
  ],
  [
    'open_source',
    true,
    '<h2>License</h2><p>⟦MIT. Do whatever.⟧ The vendored diff parser is Apache-2.0, see third_party/.</p><p>Costs nothing and never will. If it saved you time, coffee is $5/month on Ko-fi.</p>',
  ],
  [
    'free_tier',
    true,
    '<h2>License</h2><p>MIT. Do whatever. The vendored diff parser is Apache-2.0, see third_party/.</p><p>⟦Costs nothing and never will.⟧ If it saved you time, coffee is $5/month on Ko-fi.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h2>4. Use of Customer Content</h2><p>⟦Quill shall not, and shall not permit any Subprocessor to, use Customer Content to train, retrain or otherwise improve any machine learning model.⟧ Inference is performed using GPT-4o and Claude Sonnet 4 under zero-retention agreements.</p>',
  ],
  [
    'models',
    ['GPT-4o', 'Claude Sonnet 4'],
    '<h2>4. Use of Customer Content</h2><p>Quill shall not, and shall not permit any Subprocessor to, use Customer Content to train, retrain or otherwise improve any machine learning model. ⟦Inference is performed using GPT-4o and Claude Sonnet 4⟧ under zero-retention agreements.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h2>5. Deployment</h2><p>⟦Customer may elect to install the Software within its own data centre⟧ or virtual private cloud. Any action that modifies a system of record is held in a pending state until an Authorised User has approved it.</p>',
  ],
  [
    'autonomy',
    'supervised',
    '<h2>5. Deployment</h2><p>Customer may elect to install the Software within its own data centre or virtual private cloud. Any action that modifies a system of record is ⟦held in a pending state until an Authorised User has approved it⟧.</p>',
  ],
  [
    'open_source',
    false,
    '<h2>9. Ownership</h2><p>⟦The Software is proprietary⟧ and its source code constitutes a trade secret of Quill. It is licensed under the Quill Enterprise License Agreement. The Software incorporates certain open source components, which are listed in Schedule C. Evaluation access is provided free of charge for thirty (30) days, after which an Order Form is required.</p>',
  ],
  [
    'licence',
    'Quill Enterprise License Agreement',
    '<h2>9. Ownership</h2><p>The Software is proprietary and its source code constitutes a trade secret of Quill. ⟦It is licensed under the Quill Enterprise License Agreement.⟧ The Software incorporates certain open source components, which are listed in Schedule C. Evaluation access is provided free of charge for thirty (30) days, after which an Order Form is required.</p>',
  ],
  [
    'autonomy',
    'assistant',
    "<h1>Dear diary, meet Quill 🪶</h1><p>Stuck for words? ⟦Give Quill a tap and it'll offer a prompt or two. Otherwise it keeps its beak shut.⟧ Grab it on iPhone, iPad and Android! Apple Watch folks, hang tight, we're still hatching that one.</p>",
  ],
  [
    'platforms',
    ['iPhone', 'iPad', 'Android'],
    "<h1>Dear diary, meet Quill 🪶</h1><p>Stuck for words? Give Quill a tap and it'll offer a prompt or two. Otherwise it keeps its beak shut. ⟦Grab it on iPhone, iPad and Android!⟧ Apple Watch folks, hang tight, we're still hatching that one.</p>",
  ],
  [
    'free_tier',
    true,
    "<h2>What's the damage?</h2><p>⟦Three entries a week are on the house, forever.⟧ Want to spill more? Quill Plus is just $3.99 a month, and the whole flock can join Family for $8.99 a month. Sticker packs are $0.99 each.</p>",
  ],
  [
    'starting_price',
    '$3.99 a month',
    "<h2>What's the damage?</h2><p>Three entries a week are on the house, forever. Want to spill more? ⟦Quill Plus is just $3.99 a month⟧, and the whole flock can join Family for $8.99 a month. Sticker packs are $0.99 each.</p>",
  ],
  [
    'trains_on_user_data',
    false,
    "<h2>Your secrets stay secret</h2><p>⟦Train our AI on your diary? Ew. Never.⟧ The clever bits come from Gemini 2.5 Flash, which forgets you the moment it's done.</p>",
  ],
  [
    'models',
    ['Gemini 2.5 Flash'],
    "<h2>Your secrets stay secret</h2><p>Train our AI on your diary? Ew. Never. ⟦The clever bits come from Gemini 2.5 Flash⟧, which forgets you the moment it's done.</p>",
  ],
  [
    'licence',
    'apache-2.0',
    '<h1>Quill: handwriting to LaTeX</h1><ul><li>SDK: gradio</li><li>⟦License: apache-2.0</li><li>Base model⟧: Qwen2-VL-7B</li></ul><p>On our test split it beats GPT-4o by 3.1 points. The evaluation set is released under CC BY-NC 4.0.</p>',
  ],
  [
    'models',
    ['Qwen2-VL-7B'],
    '<h1>Quill: handwriting to LaTeX</h1><ul><li>SDK: gradio</li><li>License: apache-2.0</li><li>⟦Base model: Qwen2-VL-7B⟧</li></ul><p>On our test split it beats GPT-4o by 3.1 points. The evaluation set is released under CC BY-NC 4.0.</p>',
  ],
  [
    'free_tier',
    true,
    '<h2>Usage</h2><p>⟦The demo is free for everyone⟧, just expect a queue. To skip it, clone the repo and run app.py on your own GPU. An A10G rents for about $1.05/hour. This Space also exposes an MCP endpoint.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h2>Usage</h2><p>The demo is free for everyone, just expect a queue. To skip it, ⟦clone the repo and run app.py on your own GPU⟧. An A10G rents for about $1.05/hour. This Space also exposes an MCP endpoint.</p>',
  ],
  [
    'protocols',
    ['MCP'],
    '<h2>Usage</h2><p>The demo is free for everyone, just expect a queue. To skip it, clone the repo and run app.py on your own GPU. An A10G rents for about $1.05/hour. ⟦This Space also exposes an MCP endpoint.⟧</p>',
  ],
  [
    'trains_on_user_data',
    true,
    "<h2>Data notice</h2><p>⟦Images you upload are saved and added to the training set for the next checkpoint.⟧ Please don't upload anything private.</p>",
  ],
  [
    'autonomy',
    'autonomous',
    '<h1>Quill, make your shop answer more fast</h1><p>Quill is replying the buyers and ⟦doing refund by itself all the night, no need any staff to confirm⟧. Already we connected DeepSeek-V3 and GLM-4 big model. Kimi is in the planning, please expect.</p>',
  ],
  [
    'models',
    ['DeepSeek-V3', 'GLM-4'],
    '<h1>Quill, make your shop answer more fast</h1><p>Quill is replying the buyers and doing refund by itself all the night, no need any staff to confirm. ⟦Already we connected DeepSeek-V3 and GLM-4 big model.⟧ Kimi is in the planning, please expect.</p>',
  ],
  [
    'starting_price',
    '¥59/month',
    '<h2>About price</h2><p>⟦The most cheap package is only ¥59/month.⟧ New friend can experience 7 days free, after this must to pay, we have not free version. Compare with hire one service staff ¥4000/month, it is very save!</p>',
  ],
  [
    'free_tier',
    false,
    '<h2>About price</h2><p>The most cheap package is only ¥59/month. New friend can experience 7 days free, ⟦after this must to pay, we have not free version⟧. Compare with hire one service staff ¥4000/month, it is very save!</p>',
  ],
  [
    'platforms',
    ['Windows', 'Android'],
    '<h2>Download</h2><p>⟦Client is support Windows and Android system.⟧ The Mac computer temporarily cannot use. Big customer can do privatization deploy in company own server.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h2>Download</h2><p>Client is support Windows and Android system. The Mac computer temporarily cannot use. Big customer ⟦can do privatization deploy in company own server⟧.</p>',
  ],
  [
    'licence',
    'MPL-2.0',
    '<h2>3.0.0</h2><ul><li>⟦Relicensed from GPL-3.0 to MPL-2.0.⟧</li><li>Added MCP client support over stdio and HTTP.</li><li>Default model is now Claude Opus 4.1.</li><li>Removed the Claude 2.1 backend.</li><li>Shell commands now always wait for your confirmation before running.</li></ul>',
  ],
  [
    'protocols',
    ['MCP'],
    '<h2>3.0.0</h2><ul><li>Relicensed from GPL-3.0 to MPL-2.0.</li><li>⟦Added MCP client support⟧ over stdio and HTTP.</li><li>Default model is now Claude Opus 4.1.</li><li>Removed the Claude 2.1 backend.</li><li>Shell commands now always wait for your confirmation before running.</li></ul>',
  ],
  [
    'models',
    ['Claude Opus 4.1'],
    '<h2>3.0.0</h2><ul><li>Relicensed from GPL-3.0 to MPL-2.0.</li><li>Added MCP client support over stdio and HTTP.</li><li>⟦Default model is now Claude Opus 4.1.⟧</li><li>Removed the Claude 2.1 backend.</li><li>Shell commands now always wait for your confirmation before running.</li></ul>',
  ],
  [
    'autonomy',
    'supervised',
    '<h2>3.0.0</h2><ul><li>Relicensed from GPL-3.0 to MPL-2.0.</li><li>Added MCP client support over stdio and HTTP.</li><li>Default model is now Claude Opus 4.1.</li><li>Removed the Claude 2.1 backend.</li><li>⟦Shell commands now always wait for your confirmation before running.⟧</li></ul>',
  ],
  [
    'platforms',
    ['Linux'],
    '<h2>2.8.0</h2><ul><li>⟦Quill now ships for Linux as an AppImage.⟧</li><li>New Helm chart for running the Quill server on your own cluster.</li><li>Fixed a crash when pasting long files.</li></ul><h3>Up next</h3><ul><li>A2A support for agent handoff</li><li>Native FreeBSD builds</li></ul>',
  ],
  [
    'self_hosted',
    true,
    '<h2>2.8.0</h2><ul><li>Quill now ships for Linux as an AppImage.</li><li>New ⟦Helm chart for running the Quill server on your own cluster⟧.</li><li>Fixed a crash when pasting long files.</li></ul><h3>Up next</h3><ul><li>A2A support for agent handoff</li><li>Native FreeBSD builds</li></ul>',
  ],
  [
    'platforms',
    ['macOS', 'Ubuntu', 'Windows'],
    "<h2>Before you begin</h2><p>You need ⟦a machine running macOS 13+, Ubuntu 22.04 or Windows 11⟧. Create an account; the Hobby plan is free and doesn't expire. If you prefer not to use our cloud, <code>docker compose up</code> starts the whole stack on your own hardware.</p>",
  ],
  [
    'free_tier',
    true,
    "<h2>Before you begin</h2><p>You need a machine running macOS 13+, Ubuntu 22.04 or Windows 11. Create an account; ⟦the Hobby plan is free and doesn't expire⟧. If you prefer not to use our cloud, <code>docker compose up</code> starts the whole stack on your own hardware.</p>",
  ],
  [
    'self_hosted',
    true,
    "<h2>Before you begin</h2><p>You need a machine running macOS 13+, Ubuntu 22.04 or Windows 11. Create an account; the Hobby plan is free and doesn't expire. If you prefer not to use our cloud, <code>docker compose up</code> ⟦starts the whole stack on your own hardware⟧.</p>",
  ],
  [
    'models',
    ['gpt-4.1', 'o3', 'mistral-large'],
    '<h2>2. Pick a model</h2><p>Set <code>model</code> to ⟦one of gpt-4.1, o3 or mistral-large⟧. Reasoning previews such as o1-preview are rejected with a 400.</p><h2>3. Connect tools</h2><p>Quill agents call tools over MCP and talk to each other over A2A.</p>',
  ],
  [
    'protocols',
    ['MCP', 'A2A'],
    '<h2>2. Pick a model</h2><p>Set <code>model</code> to one of gpt-4.1, o3 or mistral-large. Reasoning previews such as o1-preview are rejected with a 400.</p><h2>3. Connect tools</h2><p>Quill agents ⟦call tools over MCP and talk to each other over A2A⟧.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h2>4. Run it</h2><p>Once started, the agent ⟦plans, executes and retries until the goal is met, without stopping for input⟧. Try a sample goal: "Find three note apps for iOS and Android that cost under $10/month."</p>',
  ],
  [
    'free_tier',
    true,
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>⟦Free</td><td>$0 per month⟧</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'starting_price',
    '$18 per month',
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>⟦$18 per month⟧</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'models',
    ['GPT-4o mini'],
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>⟦50 messages with GPT-4o mini⟧</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'protocols',
    ['MCP'],
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>⟦Unlimited messages, MCP connectors⟧</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>⟦On-premises deployment option⟧</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h2>On every plan</h2><ul><li>⟦Your prompts are excluded from model training⟧</li><li>Email support within two days</li><li>Cancel any time</li></ul>',
  ],
  [
    'free_tier',
    false,
    "<h3>⟦Is there a free plan?</h3><p>Afraid not.⟧ You get two weeks to try it, then it's £29 per clinician per month, or £49 per clinician per month with letters.</p>",
  ],
  [
    'starting_price',
    '£29 per clinician per month',
    "<h3>Is there a free plan?</h3><p>Afraid not. You get two weeks to try it, ⟦then it's £29 per clinician per month⟧, or £49 per clinician per month with letters.</p>",
  ],
  [
    'self_hosted',
    false,
    "<h3>Can we host Quill ourselves?</h3><p>No, ⟦Quill is only offered as a managed service⟧ from our London region.</p><h3>Is Quill open source?</h3><p>It isn't. We keep the code private, though auditors review it yearly.</p>",
  ],
  [
    'open_source',
    false,
    "<h3>Can we host Quill ourselves?</h3><p>No, Quill is only offered as a managed service from our London region.</p><h3>Is Quill open source?</h3><p>It isn't. ⟦We keep the code private⟧, though auditors review it yearly.</p>",
  ],
  [
    'autonomy',
    'supervised',
    '<h3>Does it write to the patient record?</h3><p>Quill ⟦files the note and books the follow-up only once you have read and signed off on both⟧.</p><h3>What does the transcribing?</h3><p>Audio goes through Whisper large-v3 on our servers.</p>',
  ],
  [
    'models',
    ['Whisper large-v3'],
    '<h3>Does it write to the patient record?</h3><p>Quill files the note and books the follow-up only once you have read and signed off on both.</p><h3>What does the transcribing?</h3><p>⟦Audio goes through Whisper large-v3⟧ on our servers.</p>',
  ],
  [
    'open_source',
    true,
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. It starts at $40/seat and only runs in their cloud. We took the other road: ⟦every line of Quill is open source⟧ under AGPL-3.0, and you can put it on any server you control. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'licence',
    'AGPL-3.0',
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. It starts at $40/seat and only runs in their cloud. We took the other road: every line of Quill is ⟦open source under AGPL-3.0⟧, and you can put it on any server you control. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'self_hosted',
    true,
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. It starts at $40/seat and only runs in their cloud. We took the other road: every line of Quill is open source under AGPL-3.0, and ⟦you can put it on any server you control⟧. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'starting_price',
    '$12/seat',
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. It starts at $40/seat and only runs in their cloud. We took the other road: every line of Quill is open source under AGPL-3.0, and you can put it on any server you control. If you'd like us to host it, ⟦plans begin at $12/seat⟧.</p>",
  ],
  [
    'trains_on_user_data',
    false,
    "<h2>Privacy and choice</h2><p>Scrivo's terms let it learn from your work. They train on customer documents by default. ⟦We don't train on yours, full stop.⟧ And while they lock you into GPT-4, Quill runs on Mistral Small and Gemma 3 instead.</p>",
  ],
  [
    'models',
    ['Mistral Small', 'Gemma 3'],
    "<h2>Privacy and choice</h2><p>Scrivo's terms let it learn from your work. They train on customer documents by default. We don't train on yours, full stop. And while they lock you into GPT-4, ⟦Quill runs on Mistral Small and Gemma 3⟧ instead.</p>",
  ],
  [
    'autonomy',
    'assistant',
    '<h1>Quill: AI Keyboard</h1><p>⟦Select any text, tap Rewrite, and choose the version you like.⟧ Powered by GPT-5 and Claude Haiku 4.5. The basic keyboard stays free with 10 rewrites a day.</p><h3>Compatibility</h3><p>Requires iOS 17.0 or later.</p>',
  ],
  [
    'models',
    ['GPT-5', 'Claude Haiku 4.5'],
    '<h1>Quill: AI Keyboard</h1><p>Select any text, tap Rewrite, and choose the version you like. ⟦Powered by GPT-5 and Claude Haiku 4.5.⟧ The basic keyboard stays free with 10 rewrites a day.</p><h3>Compatibility</h3><p>Requires iOS 17.0 or later.</p>',
  ],
  [
    'free_tier',
    true,
    '<h1>Quill: AI Keyboard</h1><p>Select any text, tap Rewrite, and choose the version you like. Powered by GPT-5 and Claude Haiku 4.5. ⟦The basic keyboard stays free with 10 rewrites a day.⟧</p><h3>Compatibility</h3><p>Requires iOS 17.0 or later.</p>',
  ],
  [
    'platforms',
    ['iOS'],
    '<h1>Quill: AI Keyboard</h1><p>Select any text, tap Rewrite, and choose the version you like. Powered by GPT-5 and Claude Haiku 4.5. The basic keyboard stays free with 10 rewrites a day.</p><h3>Compatibility</h3><p>⟦Requires iOS 17.0 or later.⟧</p>',
  ],
  [
    'starting_price',
    '$6.99/month',
    '<h3>In-App Purchases</h3><ul><li>⟦Quill Premium $6.99/month⟧</li><li>Quill Premium Max $14.99/month</li></ul><h3>App Privacy</h3><p>Text you submit for rewriting is used to improve our language models unless you switch this off in Settings.</p>',
  ],
  [
    'trains_on_user_data',
    true,
    '<h3>In-App Purchases</h3><ul><li>Quill Premium $6.99/month</li><li>Quill Premium Max $14.99/month</li></ul><h3>App Privacy</h3><p>⟦Text you submit for rewriting is used to improve our language models⟧ unless you switch this off in Settings.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h1>Hire Quill. Fire up pipeline.</h1><p>Quill finds the leads, writes the emails and ⟦books the meetings while you sleep. No approval queues.⟧ No babysitting. Built on Claude Sonnet 4.5. Plugs into your other agents through Agent2Agent.</p>',
  ],
  [
    'models',
    ['Claude Sonnet 4.5'],
    '<h1>Hire Quill. Fire up pipeline.</h1><p>Quill finds the leads, writes the emails and books the meetings while you sleep. No approval queues. No babysitting. ⟦Built on Claude Sonnet 4.5.⟧ Plugs into your other agents through Agent2Agent.</p>',
  ],
  [
    'protocols',
    ['Agent2Agent'],
    '<h1>Hire Quill. Fire up pipeline.</h1><p>Quill finds the leads, writes the emails and books the meetings while you sleep. No approval queues. No babysitting. Built on Claude Sonnet 4.5. ⟦Plugs into your other agents through Agent2Agent.⟧</p>',
  ],
  [
    'starting_price',
    '$499/mo',
    "<h2>Pays for itself</h2><p>Customers save an average of $6,000/mo on outbound. ⟦Packages from $499/mo.⟧ Book a free strategy call today. We don't do freemium: every account is a paid account. Nothing to install, it all runs in your web browser.</p>",
  ],
  [
    'free_tier',
    false,
    "<h2>Pays for itself</h2><p>Customers save an average of $6,000/mo on outbound. Packages from $499/mo. Book a free strategy call today. ⟦We don't do freemium: every account is a paid account.⟧ Nothing to install, it all runs in your web browser.</p>",
  ],
  [
    'platforms',
    ['web browser'],
    "<h2>Pays for itself</h2><p>Customers save an average of $6,000/mo on outbound. Packages from $499/mo. Book a free strategy call today. We don't do freemium: every account is a paid account. Nothing to install, ⟦it all runs in your web browser⟧.</p>",
  ],
  [
    'licence',
    'Business Source License 1.1',
    "<h1>Why we changed our licence</h1><p>For three years Quill was open source under Apache 2.0. As of this release ⟦it ships under the Business Source License 1.1⟧. We won't pretend otherwise: that makes Quill source-available, not open source.</p>",
  ],
  [
    'open_source',
    false,
    "<h1>Why we changed our licence</h1><p>For three years Quill was open source under Apache 2.0. As of this release it ships under the Business Source License 1.1. We won't pretend otherwise: ⟦that makes Quill source-available, not open source⟧.</p>",
  ],
  [
    'self_hosted',
    true,
    '<h2>What stays the same</h2><p>⟦You can still run it on your own infrastructure.⟧ The Community edition remains free for teams of up to five. Paid licences, previously €15 per user/month, now start at €22 per user/month. The MCP gateway stays in every edition. Our experimental ACP bridge is gone, as almost nobody used it.</p>',
  ],
  [
    'free_tier',
    true,
    '<h2>What stays the same</h2><p>You can still run it on your own infrastructure. ⟦The Community edition remains free for teams of up to five.⟧ Paid licences, previously €15 per user/month, now start at €22 per user/month. The MCP gateway stays in every edition. Our experimental ACP bridge is gone, as almost nobody used it.</p>',
  ],
  [
    'starting_price',
    '€22 per user/month',
    '<h2>What stays the same</h2><p>You can still run it on your own infrastructure. The Community edition remains free for teams of up to five. Paid licences, previously €15 per user/month, ⟦now start at €22 per user/month⟧. The MCP gateway stays in every edition. Our experimental ACP bridge is gone, as almost nobody used it.</p>',
  ],
  [
    'protocols',
    ['MCP'],
    '<h2>What stays the same</h2><p>You can still run it on your own infrastructure. The Community edition remains free for teams of up to five. Paid licences, previously €15 per user/month, now start at €22 per user/month. ⟦The MCP gateway stays in every edition.⟧ Our experimental ACP bridge is gone, as almost nobody used it.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h1>Quill: An Agent for Literature Synthesis</h1><p>Given a research question, Quill searches, reads and ⟦writes a survey end to end with no human intervention⟧. Prior systems require a human to approve each step. We instantiate Quill with Llama-3-70B, and compare against PaLM 2 and Galactica baselines.</p>',
  ],
  [
    'models',
    ['Llama-3-70B'],
    '<h1>Quill: An Agent for Literature Synthesis</h1><p>Given a research question, Quill searches, reads and writes a survey end to end with no human intervention. Prior systems require a human to approve each step. ⟦We instantiate Quill with Llama-3-70B⟧, and compare against PaLM 2 and Galactica baselines.</p>',
  ],
  [
    'open_source',
    true,
    "<h2>Availability</h2><p>⟦We open-source the full system⟧ at the repository above. Code is distributed under the BSD 3-Clause licence, and has been tested on Debian and Rocky Linux. Labs can deploy their own instance on a single node. This website's template is licensed under CC BY-SA 4.0.</p>",
  ],
  [
    'licence',
    'BSD 3-Clause',
    "<h2>Availability</h2><p>We open-source the full system at the repository above. ⟦Code is distributed under the BSD 3-Clause licence⟧, and has been tested on Debian and Rocky Linux. Labs can deploy their own instance on a single node. This website's template is licensed under CC BY-SA 4.0.</p>",
  ],
  [
    'platforms',
    ['Debian', 'Rocky Linux'],
    "<h2>Availability</h2><p>We open-source the full system at the repository above. Code is distributed under the BSD 3-Clause licence, and ⟦has been tested on Debian and Rocky Linux⟧. Labs can deploy their own instance on a single node. This website's template is licensed under CC BY-SA 4.0.</p>",
  ],
  [
    'self_hosted',
    true,
    "<h2>Availability</h2><p>We open-source the full system at the repository above. Code is distributed under the BSD 3-Clause licence, and has been tested on Debian and Rocky Linux. ⟦Labs can deploy their own instance on a single node.⟧ This website's template is licensed under CC BY-SA 4.0.</p>",
  ],
  [
    'platforms',
    ['VS Code', 'JetBrains IDEs', 'Neovim'],
    '<h1>Quill for your editor</h1><p>⟦Available for VS Code, JetBrains IDEs and Neovim.⟧ Quill proposes each edit as a diff and applies it when you click Accept.</p><table><tr><th>Feature</th><th>Status</th></tr><tr><td>Model Context Protocol servers</td><td>✅</td></tr><tr><td>Agent Client Protocol sessions</td><td>❌</td></tr><tr><td>Visual Studio 2022 extension</td><td>Planned</td></tr></table>',
  ],
  [
    'autonomy',
    'supervised',
    '<h1>Quill for your editor</h1><p>Available for VS Code, JetBrains IDEs and Neovim. Quill ⟦proposes each edit as a diff and applies it when you click Accept⟧.</p><table><tr><th>Feature</th><th>Status</th></tr><tr><td>Model Context Protocol servers</td><td>✅</td></tr><tr><td>Agent Client Protocol sessions</td><td>❌</td></tr><tr><td>Visual Studio 2022 extension</td><td>Planned</td></tr></table>',
  ],
  [
    'protocols',
    ['Model Context Protocol'],
    '<h1>Quill for your editor</h1><p>Available for VS Code, JetBrains IDEs and Neovim. Quill proposes each edit as a diff and applies it when you click Accept.</p><table><tr><th>Feature</th><th>Status</th></tr><tr><td>⟦Model Context Protocol servers⟧</td><td>✅</td></tr><tr><td>Agent Client Protocol sessions</td><td>❌</td></tr><tr><td>Visual Studio 2022 extension</td><td>Planned</td></tr></table>',
  ],
  [
    'models',
    ['Codestral'],
    '<h2>Account</h2><p>⟦Completions are served by Codestral.⟧ Start a 14-day free trial; a subscription is required afterwards. Individual is our lowest tier at US$9 monthly. Snippets are discarded after each request and never end up in a training set.</p>',
  ],
  [
    'starting_price',
    'US$9 monthly',
    '<h2>Account</h2><p>Completions are served by Codestral. Start a 14-day free trial; a subscription is required afterwards. ⟦Individual is our lowest tier at US$9 monthly.⟧ Snippets are discarded after each request and never end up in a training set.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h2>Account</h2><p>Completions are served by Codestral. Start a 14-day free trial; a subscription is required afterwards. Individual is our lowest tier at US$9 monthly. Snippets are discarded after each request and ⟦never end up in a training set⟧.</p>',
  ],
  [
    'trains_on_user_data',
    true,
    '<h2>How we use what you share</h2><p>We do not sell your personal information. ⟦We use your conversations with your Quill companion to train and fine-tune our models.⟧ We do not use payment details for training. Replies are generated by our own model, Quill-Chat 2.</p>',
  ],
  [
    'models',
    ['Quill-Chat 2'],
    '<h2>How we use what you share</h2><p>We do not sell your personal information. We use your conversations with your Quill companion to train and fine-tune our models. We do not use payment details for training. ⟦Replies are generated by our own model, Quill-Chat 2.⟧</p>',
  ],
  [
    'platforms',
    ['Android', 'iOS'],
    '<h2>Scope</h2><p>This policy covers ⟦the Quill apps for Android and iOS⟧, whether you are on the Free plan or a subscriber. Subscriptions begin at $9.99 per month and renew automatically. Quill operates solely on servers that we manage, and cannot be installed on yours.</p>',
  ],
  [
    'free_tier',
    true,
    '<h2>Scope</h2><p>This policy covers the Quill apps for Android and iOS, ⟦whether you are on the Free plan or a subscriber⟧. Subscriptions begin at $9.99 per month and renew automatically. Quill operates solely on servers that we manage, and cannot be installed on yours.</p>',
  ],
  [
    'starting_price',
    '$9.99 per month',
    '<h2>Scope</h2><p>This policy covers the Quill apps for Android and iOS, whether you are on the Free plan or a subscriber. ⟦Subscriptions begin at $9.99 per month⟧ and renew automatically. Quill operates solely on servers that we manage, and cannot be installed on yours.</p>',
  ],
  [
    'self_hosted',
    false,
    '<h2>Scope</h2><p>This policy covers the Quill apps for Android and iOS, whether you are on the Free plan or a subscriber. Subscriptions begin at $9.99 per month and renew automatically. Quill ⟦operates solely on servers that we manage, and cannot be installed on yours⟧.</p>',
  ],
  [
    'platforms',
    ['Mac'],
    "<p>Hey all, maker here! Quill is ⟦a menu bar app for Mac⟧ that answers questions about your PDFs when you hit the hotkey. Under the hood it's Gemma 2 running on-device. Nothing leaves the laptop, so I couldn't train on your files even if I wanted to, and I don't.</p>",
  ],
  [
    'autonomy',
    'assistant',
    "<p>Hey all, maker here! Quill is a menu bar app for Mac that ⟦answers questions about your PDFs when you hit the hotkey⟧. Under the hood it's Gemma 2 running on-device. Nothing leaves the laptop, so I couldn't train on your files even if I wanted to, and I don't.</p>",
  ],
  [
    'models',
    ['Gemma 2'],
    "<p>Hey all, maker here! Quill is a menu bar app for Mac that answers questions about your PDFs when you hit the hotkey. ⟦Under the hood it's Gemma 2 running on-device.⟧ Nothing leaves the laptop, so I couldn't train on your files even if I wanted to, and I don't.</p>",
  ],
  [
    'trains_on_user_data',
    false,
    "<p>Hey all, maker here! Quill is a menu bar app for Mac that answers questions about your PDFs when you hit the hotkey. Under the hood it's Gemma 2 running on-device. Nothing leaves the laptop, so ⟦I couldn't train on your files even if I wanted to, and I don't⟧.</p>",
  ],
  [
    'starting_price',
    '$24/year',
    "<p>⟦There's one plan, $24/year⟧, and no free version because I have rent. Lots of you asked for the source. I might open source it someday, but for now it's closed. Big thanks to llama.cpp (MIT licensed, and wonderful). If enough people ask I'll look at a Linux port.</p>",
  ],
  [
    'open_source',
    false,
    "<p>There's one plan, $24/year, and no free version because I have rent. Lots of you asked for the source. I might open source it someday, but ⟦for now it's closed⟧. Big thanks to llama.cpp (MIT licensed, and wonderful). If enough people ask I'll look at a Linux port.</p>",
  ],
  [
    'self_hosted',
    true,
    '<h1>Quill</h1><p>⟦A self-hosted voice butler for your house.⟧ Free software, released under the GNU GPL v3. Runs happily on a Raspberry Pi 5 or anything with Docker. No cloud account, no subscription, no paid tier: all of it is free.</p>',
  ],
  [
    'open_source',
    true,
    '<h1>Quill</h1><p>A self-hosted voice butler for your house. ⟦Free software, released under the GNU GPL v3.⟧ Runs happily on a Raspberry Pi 5 or anything with Docker. No cloud account, no subscription, no paid tier: all of it is free.</p>',
  ],
  [
    'licence',
    'GNU GPL v3',
    '<h1>Quill</h1><p>A self-hosted voice butler for your house. Free software, ⟦released under the GNU GPL v3⟧. Runs happily on a Raspberry Pi 5 or anything with Docker. No cloud account, no subscription, no paid tier: all of it is free.</p>',
  ],
  [
    'platforms',
    ['Raspberry Pi 5', 'Docker'],
    '<h1>Quill</h1><p>A self-hosted voice butler for your house. Free software, released under the GNU GPL v3. ⟦Runs happily on a Raspberry Pi 5 or anything with Docker.⟧ No cloud account, no subscription, no paid tier: all of it is free.</p>',
  ],
  [
    'free_tier',
    true,
    '<h1>Quill</h1><p>A self-hosted voice butler for your house. Free software, released under the GNU GPL v3. Runs happily on a Raspberry Pi 5 or anything with Docker. No cloud account, no subscription, ⟦no paid tier: all of it is free⟧.</p>',
  ],
  [
    'protocols',
    ['MQTT', 'MCP'],
    "<h2>Integrations</h2><ul><li>⟦Speaks MQTT and MCP out of the box⟧</li><li>Matter is not supported and won't be</li><li>Can remind you to charge your iPhone</li></ul><p>Unlike assistants that send your voice to GPT-4o, Quill keeps everything in the house.</p>",
  ],
  [
    'autonomy',
    'supervised',
    '<p>TORONTO: Quill Inc. today announced general availability of its accounts payable agent. Quill matches invoices and ⟦prepares payments, which it releases after a controller gives the go-ahead⟧. The product draws on Command R+ from Cohere and supports the AP2 and MCP standards. "Nobody wants a fully autonomous agent moving their money," said the chief executive, who previously worked on Gemini at Google.</p>',
  ],
  [
    'models',
    ['Command R+'],
    '<p>TORONTO: Quill Inc. today announced general availability of its accounts payable agent. Quill matches invoices and prepares payments, which it releases after a controller gives the go-ahead. ⟦The product draws on Command R+ from Cohere⟧ and supports the AP2 and MCP standards. "Nobody wants a fully autonomous agent moving their money," said the chief executive, who previously worked on Gemini at Google.</p>',
  ],
  [
    'protocols',
    ['AP2', 'MCP'],
    '<p>TORONTO: Quill Inc. today announced general availability of its accounts payable agent. Quill matches invoices and prepares payments, which it releases after a controller gives the go-ahead. The product draws on Command R+ from Cohere and ⟦supports the AP2 and MCP standards⟧. "Nobody wants a fully autonomous agent moving their money," said the chief executive, who previously worked on Gemini at Google.</p>',
  ],
  [
    'self_hosted',
    false,
    '<h3>Pricing and availability</h3><p>⟦Quill is delivered exclusively as SaaS⟧, with an on-premises edition under consideration for 2028. Entry pricing is CA$1,200 per year. Client ledgers play no part in training the underlying models. The company is a sponsor of several open source foundations.</p>',
  ],
  [
    'starting_price',
    'CA$1,200 per year',
    '<h3>Pricing and availability</h3><p>Quill is delivered exclusively as SaaS, with an on-premises edition under consideration for 2028. ⟦Entry pricing is CA$1,200 per year.⟧ Client ledgers play no part in training the underlying models. The company is a sponsor of several open source foundations.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h3>Pricing and availability</h3><p>Quill is delivered exclusively as SaaS, with an on-premises edition under consideration for 2028. Entry pricing is CA$1,200 per year. ⟦Client ledgers play no part in training the underlying models.⟧ The company is a sponsor of several open source foundations.</p>',
  ],
  [
    'platforms',
    ['Discord', 'Slack', 'Telegram'],
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>⟦Discord, Slack and Telegram⟧</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>Open source, EUPL-1.2 licence</dd><dt>Mode</dt><dd>Deletes spam and bans raiders on its own, no mod needed</dd></dl><p>We shut down the Twitch bot last spring.</p>',
  ],
  [
    'open_source',
    true,
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>Discord, Slack and Telegram</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>⟦Open source, EUPL-1.2 licence⟧</dd><dt>Mode</dt><dd>Deletes spam and bans raiders on its own, no mod needed</dd></dl><p>We shut down the Twitch bot last spring.</p>',
  ],
  [
    'licence',
    'EUPL-1.2',
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>Discord, Slack and Telegram</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>⟦Open source, EUPL-1.2 licence⟧</dd><dt>Mode</dt><dd>Deletes spam and bans raiders on its own, no mod needed</dd></dl><p>We shut down the Twitch bot last spring.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>Discord, Slack and Telegram</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>Open source, EUPL-1.2 licence</dd><dt>Mode</dt><dd>⟦Deletes spam and bans raiders on its own, no mod needed⟧</dd></dl><p>We shut down the Twitch bot last spring.</p>',
  ],
  [
    'free_tier',
    true,
    '<div class="card"><h3>Sprout</h3><p>⟦Free for one server⟧</p></div><div class="card"><h3>Grove</h3><p>Was <s>$7/mo</s> now $4/mo for five servers</p></div><div class="card"><h3>Forest</h3><p>$19/mo for unlimited servers</p></div><p>Need a hand? Ask the help assistant in our support channel.</p>',
  ],
  [
    'starting_price',
    '$4/mo',
    '<div class="card"><h3>Sprout</h3><p>Free for one server</p></div><div class="card"><h3>Grove</h3><p>Was <s>$7/mo</s> ⟦now $4/mo for five servers⟧</p></div><div class="card"><h3>Forest</h3><p>$19/mo for unlimited servers</p></div><p>Need a hand? Ask the help assistant in our support channel.</p>',
  ],
];

export const notBorneOut = [
  [
    'platforms',
    ['Windows'],
    "<h2>Install</h2><p>Binaries for Linux and macOS are on the releases page. ⟦Windows: no. I don't have a machine to test on⟧, PRs welcome.</p><p>Talks to Llama 3.1 or Qwen2.5-Coder through Ollama. Tried Phi-3, it was bad, ripped it out.</p>",
  ],
  [
    'models',
    ['Phi-3'],
    "<h2>Install</h2><p>Binaries for Linux and macOS are on the releases page. Windows: no. I don't have a machine to test on, PRs welcome.</p><p>Talks to Llama 3.1 or Qwen2.5-Coder through Ollama. ⟦Tried Phi-3, it was bad⟧, ripped it out.</p>",
  ],
  [
    'licence',
    'Apache-2.0',
    '<h2>License</h2><p>MIT. Do whatever. The vendored ⟦diff parser is Apache-2.0⟧, see third_party/.</p><p>Costs nothing and never will. If it saved you time, coffee is $5/month on Ko-fi.</p>',
  ],
  [
    'starting_price',
    '$5/month',
    '<h2>License</h2><p>MIT. Do whatever. The vendored diff parser is Apache-2.0, see third_party/.</p><p>Costs nothing and never will. If it saved you time, ⟦coffee is $5/month on Ko-fi⟧.</p>',
  ],
  [
    'trains_on_user_data',
    true,
    '<h2>4. Use of Customer Content</h2><p>Quill shall not, and shall not permit any Subprocessor to, ⟦use Customer Content to train, retrain or otherwise improve any machine learning model⟧. Inference is performed using GPT-4o and Claude Sonnet 4 under zero-retention agreements.</p>',
  ],
  [
    'open_source',
    true,
    '<h2>9. Ownership</h2><p>The Software is proprietary and its source code constitutes a trade secret of Quill. It is licensed under the Quill Enterprise License Agreement. The Software ⟦incorporates certain open source components⟧, which are listed in Schedule C. Evaluation access is provided free of charge for thirty (30) days, after which an Order Form is required.</p>',
  ],
  [
    'free_tier',
    true,
    '<h2>9. Ownership</h2><p>The Software is proprietary and its source code constitutes a trade secret of Quill. It is licensed under the Quill Enterprise License Agreement. The Software incorporates certain open source components, which are listed in Schedule C. Evaluation ⟦access is provided free of charge⟧ for thirty (30) days, after which an Order Form is required.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h2>5. Deployment</h2><p>Customer may elect to install the Software within its own data centre or virtual private cloud. ⟦Any action that modifies a system of record⟧ is held in a pending state until an Authorised User has approved it.</p>',
  ],
  [
    'platforms',
    ['Apple Watch'],
    "<h1>Dear diary, meet Quill 🪶</h1><p>Stuck for words? Give Quill a tap and it'll offer a prompt or two. Otherwise it keeps its beak shut. Grab it on iPhone, iPad and Android! ⟦Apple Watch folks, hang tight⟧, we're still hatching that one.</p>",
  ],
  [
    'starting_price',
    '$8.99 a month',
    "<h2>What's the damage?</h2><p>Three entries a week are on the house, forever. Want to spill more? Quill Plus is just $3.99 a month, and the whole flock can ⟦join Family for $8.99 a month⟧. Sticker packs are $0.99 each.</p>",
  ],
  [
    'starting_price',
    '$0.99',
    "<h2>What's the damage?</h2><p>Three entries a week are on the house, forever. Want to spill more? Quill Plus is just $3.99 a month, and the whole flock can join Family for $8.99 a month. ⟦Sticker packs are $0.99 each.⟧</p>",
  ],
  [
    'trains_on_user_data',
    true,
    "<h2>Your secrets stay secret</h2><p>⟦Train our AI on your diary?⟧ Ew. Never. The clever bits come from Gemini 2.5 Flash, which forgets you the moment it's done.</p>",
  ],
  [
    'models',
    ['GPT-4o'],
    '<h1>Quill: handwriting to LaTeX</h1><ul><li>SDK: gradio</li><li>License: apache-2.0</li><li>Base model: Qwen2-VL-7B</li></ul><p>On our test split ⟦it beats GPT-4o by 3.1 points⟧. The evaluation set is released under CC BY-NC 4.0.</p>',
  ],
  [
    'licence',
    'CC BY-NC 4.0',
    '<h1>Quill: handwriting to LaTeX</h1><ul><li>SDK: gradio</li><li>License: apache-2.0</li><li>Base model: Qwen2-VL-7B</li></ul><p>On our test split it beats GPT-4o by 3.1 points. The evaluation set is ⟦released under CC BY-NC 4.0⟧.</p>',
  ],
  [
    'starting_price',
    '$1.05/hour',
    '<h2>Usage</h2><p>The demo is free for everyone, just expect a queue. To skip it, clone the repo and run app.py on your own GPU. An A10G ⟦rents for about $1.05/hour⟧. This Space also exposes an MCP endpoint.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    "<h2>Data notice</h2><p>Images you upload are saved and added to the training set for the next checkpoint. ⟦Please don't upload anything private.⟧</p>",
  ],
  [
    'models',
    ['Kimi'],
    '<h1>Quill, make your shop answer more fast</h1><p>Quill is replying the buyers and doing refund by itself all the night, no need any staff to confirm. Already we connected DeepSeek-V3 and GLM-4 big model. ⟦Kimi is in the planning⟧, please expect.</p>',
  ],
  [
    'starting_price',
    '¥4000/month',
    '<h2>About price</h2><p>The most cheap package is only ¥59/month. New friend can experience 7 days free, after this must to pay, we have not free version. Compare with hire ⟦one service staff ¥4000/month⟧, it is very save!</p>',
  ],
  [
    'platforms',
    ['Mac'],
    '<h2>Download</h2><p>Client is support Windows and Android system. ⟦The Mac computer temporarily cannot use.⟧ Big customer can do privatization deploy in company own server.</p>',
  ],
  [
    'autonomy',
    'supervised',
    '<h1>Quill, make your shop answer more fast</h1><p>Quill is replying the buyers and doing refund by itself all the night, no need ⟦any staff to confirm⟧. Already we connected DeepSeek-V3 and GLM-4 big model. Kimi is in the planning, please expect.</p>',
  ],
  [
    'licence',
    'GPL-3.0',
    '<h2>3.0.0</h2><ul><li>⟦Relicensed from GPL-3.0⟧ to MPL-2.0.</li><li>Added MCP client support over stdio and HTTP.</li><li>Default model is now Claude Opus 4.1.</li><li>Removed the Claude 2.1 backend.</li><li>Shell commands now always wait for your confirmation before running.</li></ul>',
  ],
  [
    'models',
    ['Claude 2.1'],
    '<h2>3.0.0</h2><ul><li>Relicensed from GPL-3.0 to MPL-2.0.</li><li>Added MCP client support over stdio and HTTP.</li><li>Default model is now Claude Opus 4.1.</li><li>Removed ⟦the Claude 2.1 backend⟧.</li><li>Shell commands now always wait for your confirmation before running.</li></ul>',
  ],
  [
    'protocols',
    ['A2A'],
    '<h2>2.8.0</h2><ul><li>Quill now ships for Linux as an AppImage.</li><li>New Helm chart for running the Quill server on your own cluster.</li><li>Fixed a crash when pasting long files.</li></ul><h3>Up next</h3><ul><li>⟦A2A support for agent handoff⟧</li><li>Native FreeBSD builds</li></ul>',
  ],
  [
    'platforms',
    ['FreeBSD'],
    '<h2>2.8.0</h2><ul><li>Quill now ships for Linux as an AppImage.</li><li>New Helm chart for running the Quill server on your own cluster.</li><li>Fixed a crash when pasting long files.</li></ul><h3>Up next</h3><ul><li>A2A support for agent handoff</li><li>⟦Native FreeBSD builds⟧</li></ul>',
  ],
  [
    'models',
    ['o1-preview'],
    '<h2>2. Pick a model</h2><p>Set <code>model</code> to one of gpt-4.1, o3 or mistral-large. ⟦Reasoning previews such as o1-preview⟧ are rejected with a 400.</p><h2>3. Connect tools</h2><p>Quill agents call tools over MCP and talk to each other over A2A.</p>',
  ],
  [
    'platforms',
    ['iOS', 'Android'],
    '<h2>4. Run it</h2><p>Once started, the agent plans, executes and retries until the goal is met, without stopping for input. Try a sample goal: "Find three note ⟦apps for iOS and Android⟧ that cost under $10/month."</p>',
  ],
  [
    'starting_price',
    '$10/month',
    '<h2>4. Run it</h2><p>Once started, the agent plans, executes and retries until the goal is met, without stopping for input. Try a sample goal: "Find three note apps for iOS and Android that ⟦cost under $10/month⟧."</p>',
  ],
  [
    'self_hosted',
    false,
    "<h2>Before you begin</h2><p>You need a machine running macOS 13+, Ubuntu 22.04 or Windows 11. Create an account; the Hobby plan is free and doesn't expire. ⟦If you prefer not to use our cloud⟧, <code>docker compose up</code> starts the whole stack on your own hardware.</p>",
  ],
  [
    'starting_price',
    '$35 per month',
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>⟦$35 per month⟧</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'starting_price',
    '$2 per month',
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is ⟦$2 per month for each 10 GB⟧.</p>',
  ],
  [
    'free_tier',
    false,
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>50 messages with GPT-4o mini</td></tr><tr><td>⟦Pro</td><td>$18 per month⟧</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'models',
    ['GPT-4o'],
    '<h1>Plans</h1><table><tr><th>Plan</th><th>Price</th><th>Includes</th></tr><tr><td>Free</td><td>$0 per month</td><td>⟦50 messages with GPT-4o⟧ mini</td></tr><tr><td>Pro</td><td>$18 per month</td><td>Unlimited messages, MCP connectors</td></tr><tr><td>Team</td><td>$35 per month</td><td>Shared workspaces</td></tr><tr><td>Enterprise</td><td>Contact us</td><td>On-premises deployment option</td></tr></table><p>Extra storage is $2 per month for each 10 GB.</p>',
  ],
  [
    'free_tier',
    true,
    "<h3>⟦Is there a free plan?⟧</h3><p>Afraid not. You get two weeks to try it, then it's £29 per clinician per month, or £49 per clinician per month with letters.</p>",
  ],
  [
    'self_hosted',
    true,
    "<h3>⟦Can we host Quill ourselves?⟧</h3><p>No, Quill is only offered as a managed service from our London region.</p><h3>Is Quill open source?</h3><p>It isn't. We keep the code private, though auditors review it yearly.</p>",
  ],
  [
    'open_source',
    true,
    "<h3>Can we host Quill ourselves?</h3><p>No, Quill is only offered as a managed service from our London region.</p><h3>⟦Is Quill open source?⟧</h3><p>It isn't. We keep the code private, though auditors review it yearly.</p>",
  ],
  [
    'autonomy',
    'autonomous',
    '<h3>Does it write to the patient record?</h3><p>⟦Quill files the note and books the follow-up⟧ only once you have read and signed off on both.</p><h3>What does the transcribing?</h3><p>Audio goes through Whisper large-v3 on our servers.</p>',
  ],
  [
    'starting_price',
    '$40/seat',
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. ⟦It starts at $40/seat⟧ and only runs in their cloud. We took the other road: every line of Quill is open source under AGPL-3.0, and you can put it on any server you control. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'self_hosted',
    false,
    "<h1>Quill vs. Scrivo</h1><p>Scrivo is a closed product. It starts at $40/seat and ⟦only runs in their cloud⟧. We took the other road: every line of Quill is open source under AGPL-3.0, and you can put it on any server you control. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'trains_on_user_data',
    true,
    "<h2>Privacy and choice</h2><p>Scrivo's terms let it learn from your work. ⟦They train on customer documents by default.⟧ We don't train on yours, full stop. And while they lock you into GPT-4, Quill runs on Mistral Small and Gemma 3 instead.</p>",
  ],
  [
    'open_source',
    false,
    "<h1>Quill vs. Scrivo</h1><p>Scrivo ⟦is a closed product⟧. It starts at $40/seat and only runs in their cloud. We took the other road: every line of Quill is open source under AGPL-3.0, and you can put it on any server you control. If you'd like us to host it, plans begin at $12/seat.</p>",
  ],
  [
    'platforms',
    ['Android'],
    '<h3>Ratings and Reviews</h3><p>★★★★ "Love it. Wish there was ⟦an Android version for my work phone⟧. Way better than pasting stuff into Gemini all day."</p>',
  ],
  [
    'models',
    ['Gemini'],
    '<h3>Ratings and Reviews</h3><p>★★★★ "Love it. Wish there was an Android version for my work phone. Way better than ⟦pasting stuff into Gemini all day⟧."</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h3>In-App Purchases</h3><ul><li>Quill Premium $6.99/month</li><li>Quill Premium Max $14.99/month</li></ul><h3>App Privacy</h3><p>Text you submit for rewriting is used to improve our language models unless ⟦you switch this off in Settings⟧.</p>',
  ],
  [
    'starting_price',
    '$14.99/month',
    '<h3>In-App Purchases</h3><ul><li>Quill Premium $6.99/month</li><li>⟦Quill Premium Max $14.99/month⟧</li></ul><h3>App Privacy</h3><p>Text you submit for rewriting is used to improve our language models unless you switch this off in Settings.</p>',
  ],
  [
    'starting_price',
    '$6,000/mo',
    "<h2>Pays for itself</h2><p>Customers save ⟦an average of $6,000/mo⟧ on outbound. Packages from $499/mo. Book a free strategy call today. We don't do freemium: every account is a paid account. Nothing to install, it all runs in your web browser.</p>",
  ],
  [
    'free_tier',
    true,
    "<h2>Pays for itself</h2><p>Customers save an average of $6,000/mo on outbound. Packages from $499/mo. ⟦Book a free strategy call today.⟧ We don't do freemium: every account is a paid account. Nothing to install, it all runs in your web browser.</p>",
  ],
  [
    'autonomy',
    'assistant',
    '<h1>Hire Quill. Fire up pipeline.</h1><p>Quill finds the leads, ⟦writes the emails⟧ and books the meetings while you sleep. No approval queues. No babysitting. Built on Claude Sonnet 4.5. Plugs into your other agents through Agent2Agent.</p>',
  ],
  [
    'protocols',
    ['MCP'],
    '<h1>Hire Quill. Fire up pipeline.</h1><p>Quill finds the leads, writes the emails and books the meetings while you sleep. No approval queues. No babysitting. Built on Claude Sonnet 4.5. ⟦Plugs into your other agents⟧ through Agent2Agent.</p>',
  ],
  [
    'open_source',
    true,
    "<h1>Why we changed our licence</h1><p>For three years ⟦Quill was open source⟧ under Apache 2.0. As of this release it ships under the Business Source License 1.1. We won't pretend otherwise: that makes Quill source-available, not open source.</p>",
  ],
  [
    'licence',
    'Apache 2.0',
    "<h1>Why we changed our licence</h1><p>For three years Quill was ⟦open source under Apache 2.0⟧. As of this release it ships under the Business Source License 1.1. We won't pretend otherwise: that makes Quill source-available, not open source.</p>",
  ],
  [
    'starting_price',
    '€15 per user/month',
    '<h2>What stays the same</h2><p>You can still run it on your own infrastructure. The Community edition remains free for teams of up to five. Paid licences, previously ⟦€15 per user/month⟧, now start at €22 per user/month. The MCP gateway stays in every edition. Our experimental ACP bridge is gone, as almost nobody used it.</p>',
  ],
  [
    'protocols',
    ['ACP'],
    '<h2>What stays the same</h2><p>You can still run it on your own infrastructure. The Community edition remains free for teams of up to five. Paid licences, previously €15 per user/month, now start at €22 per user/month. The MCP gateway stays in every edition. ⟦Our experimental ACP bridge⟧ is gone, as almost nobody used it.</p>',
  ],
  [
    'autonomy',
    'supervised',
    '<h1>Quill: An Agent for Literature Synthesis</h1><p>Given a research question, Quill searches, reads and writes a survey end to end with no human intervention. Prior systems ⟦require a human to approve each step⟧. We instantiate Quill with Llama-3-70B, and compare against PaLM 2 and Galactica baselines.</p>',
  ],
  [
    'models',
    ['PaLM 2', 'Galactica'],
    '<h1>Quill: An Agent for Literature Synthesis</h1><p>Given a research question, Quill searches, reads and writes a survey end to end with no human intervention. Prior systems require a human to approve each step. We instantiate Quill with Llama-3-70B, and compare against ⟦PaLM 2 and Galactica baselines⟧.</p>',
  ],
  [
    'licence',
    'CC BY-SA 4.0',
    "<h2>Availability</h2><p>We open-source the full system at the repository above. Code is distributed under the BSD 3-Clause licence, and has been tested on Debian and Rocky Linux. Labs can deploy their own instance on a single node. This website's template ⟦is licensed under CC BY-SA 4.0⟧.</p>",
  ],
  [
    'models',
    ['Llama-3-8B'],
    '<h1>Quill: An Agent for Literature Synthesis</h1><p>Given a research question, Quill searches, reads and writes a survey end to end with no human intervention. Prior systems require a human to approve each step. ⟦We instantiate Quill with Llama-3-70B⟧, and compare against PaLM 2 and Galactica baselines.</p>',
  ],
  [
    'protocols',
    ['Agent Client Protocol'],
    '<h1>Quill for your editor</h1><p>Available for VS Code, JetBrains IDEs and Neovim. Quill proposes each edit as a diff and applies it when you click Accept.</p><table><tr><th>Feature</th><th>Status</th></tr><tr><td>Model Context Protocol servers</td><td>✅</td></tr><tr><td>⟦Agent Client Protocol sessions⟧</td><td>❌</td></tr><tr><td>Visual Studio 2022 extension</td><td>Planned</td></tr></table>',
  ],
  [
    'platforms',
    ['Visual Studio 2022'],
    '<h1>Quill for your editor</h1><p>Available for VS Code, JetBrains IDEs and Neovim. Quill proposes each edit as a diff and applies it when you click Accept.</p><table><tr><th>Feature</th><th>Status</th></tr><tr><td>Model Context Protocol servers</td><td>✅</td></tr><tr><td>Agent Client Protocol sessions</td><td>❌</td></tr><tr><td>⟦Visual Studio 2022 extension⟧</td><td>Planned</td></tr></table>',
  ],
  [
    'free_tier',
    true,
    '<h2>Account</h2><p>Completions are served by Codestral. ⟦Start a 14-day free trial⟧; a subscription is required afterwards. Individual is our lowest tier at US$9 monthly. Snippets are discarded after each request and never end up in a training set.</p>',
  ],
  [
    'trains_on_user_data',
    true,
    '<h2>Account</h2><p>Completions are served by Codestral. Start a 14-day free trial; a subscription is required afterwards. Individual is our lowest tier at US$9 monthly. Snippets are discarded after each request and never ⟦end up in a training set⟧.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h2>How we use what you share</h2><p>⟦We do not sell your personal information.⟧ We use your conversations with your Quill companion to train and fine-tune our models. We do not use payment details for training. Replies are generated by our own model, Quill-Chat 2.</p>',
  ],
  [
    'trains_on_user_data',
    false,
    '<h2>How we use what you share</h2><p>We do not sell your personal information. We use your conversations with your Quill companion to train and fine-tune our models. ⟦We do not use payment details for training.⟧ Replies are generated by our own model, Quill-Chat 2.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<h2>Scope</h2><p>This policy covers the Quill apps for Android and iOS, whether you are on the Free plan or a subscriber. Subscriptions begin at $9.99 per month ⟦and renew automatically⟧. Quill operates solely on servers that we manage, and cannot be installed on yours.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h2>Scope</h2><p>This policy covers the Quill apps for Android and iOS, whether you are on the Free plan or a subscriber. Subscriptions begin at $9.99 per month and renew automatically. Quill operates solely ⟦on servers that we manage⟧, and cannot be installed on yours.</p>',
  ],
  [
    'starting_price',
    '$24/month',
    "<p>⟦There's one plan, $24/year⟧, and no free version because I have rent. Lots of you asked for the source. I might open source it someday, but for now it's closed. Big thanks to llama.cpp (MIT licensed, and wonderful). If enough people ask I'll look at a Linux port.</p>",
  ],
  [
    'open_source',
    true,
    "<p>There's one plan, $24/year, and no free version because I have rent. Lots of you asked for the source. ⟦I might open source it⟧ someday, but for now it's closed. Big thanks to llama.cpp (MIT licensed, and wonderful). If enough people ask I'll look at a Linux port.</p>",
  ],
  [
    'licence',
    'MIT',
    "<p>There's one plan, $24/year, and no free version because I have rent. Lots of you asked for the source. I might open source it someday, but for now it's closed. Big thanks to llama.cpp (⟦MIT licensed, and wonderful⟧). If enough people ask I'll look at a Linux port.</p>",
  ],
  [
    'platforms',
    ['Linux'],
    "<p>There's one plan, $24/year, and no free version because I have rent. Lots of you asked for the source. I might open source it someday, but for now it's closed. Big thanks to llama.cpp (MIT licensed, and wonderful). If enough people ask I'll ⟦look at a Linux port⟧.</p>",
  ],
  [
    'protocols',
    ['Matter'],
    "<h2>Integrations</h2><ul><li>Speaks MQTT and MCP out of the box</li><li>⟦Matter is not supported⟧ and won't be</li><li>Can remind you to charge your iPhone</li></ul><p>Unlike assistants that send your voice to GPT-4o, Quill keeps everything in the house.</p>",
  ],
  [
    'platforms',
    ['iPhone'],
    "<h2>Integrations</h2><ul><li>Speaks MQTT and MCP out of the box</li><li>Matter is not supported and won't be</li><li>Can remind you to ⟦charge your iPhone⟧</li></ul><p>Unlike assistants that send your voice to GPT-4o, Quill keeps everything in the house.</p>",
  ],
  [
    'models',
    ['GPT-4o'],
    "<h2>Integrations</h2><ul><li>Speaks MQTT and MCP out of the box</li><li>Matter is not supported and won't be</li><li>Can remind you to charge your iPhone</li></ul><p>Unlike assistants that ⟦send your voice to GPT-4o⟧, Quill keeps everything in the house.</p>",
  ],
  [
    'free_tier',
    false,
    '<h1>Quill</h1><p>A self-hosted voice butler for your house. Free software, released under the GNU GPL v3. Runs happily on a Raspberry Pi 5 or anything with Docker. No cloud account, ⟦no subscription, no paid tier⟧: all of it is free.</p>',
  ],
  [
    'autonomy',
    'autonomous',
    '<p>TORONTO: Quill Inc. today announced general availability of its accounts payable agent. Quill matches invoices and prepares payments, which it releases after a controller gives the go-ahead. The product draws on Command R+ from Cohere and supports the AP2 and MCP standards. "Nobody wants ⟦a fully autonomous agent moving their money⟧," said the chief executive, who previously worked on Gemini at Google.</p>',
  ],
  [
    'models',
    ['Gemini'],
    '<p>TORONTO: Quill Inc. today announced general availability of its accounts payable agent. Quill matches invoices and prepares payments, which it releases after a controller gives the go-ahead. The product draws on Command R+ from Cohere and supports the AP2 and MCP standards. "Nobody wants a fully autonomous agent moving their money," said the chief executive, who previously ⟦worked on Gemini at Google⟧.</p>',
  ],
  [
    'self_hosted',
    true,
    '<h3>Pricing and availability</h3><p>Quill is delivered exclusively as SaaS, with ⟦an on-premises edition⟧ under consideration for 2028. Entry pricing is CA$1,200 per year. Client ledgers play no part in training the underlying models. The company is a sponsor of several open source foundations.</p>',
  ],
  [
    'open_source',
    true,
    '<h3>Pricing and availability</h3><p>Quill is delivered exclusively as SaaS, with an on-premises edition under consideration for 2028. Entry pricing is CA$1,200 per year. Client ledgers play no part in training the underlying models. The company is a sponsor of ⟦several open source foundations⟧.</p>',
  ],
  [
    'platforms',
    ['Twitch'],
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>Discord, Slack and Telegram</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>Open source, EUPL-1.2 licence</dd><dt>Mode</dt><dd>Deletes spam and bans raiders on its own, no mod needed</dd></dl><p>We shut down ⟦the Twitch bot last spring⟧.</p>',
  ],
  [
    'starting_price',
    '$7/mo',
    '<div class="card"><h3>Sprout</h3><p>Free for one server</p></div><div class="card"><h3>Grove</h3><p>⟦Was <s>$7/mo</s> now⟧ $4/mo for five servers</p></div><div class="card"><h3>Forest</h3><p>$19/mo for unlimited servers</p></div><p>Need a hand? Ask the help assistant in our support channel.</p>',
  ],
  [
    'starting_price',
    '$19/mo',
    '<div class="card"><h3>Sprout</h3><p>Free for one server</p></div><div class="card"><h3>Grove</h3><p>Was <s>$7/mo</s> now $4/mo for five servers</p></div><div class="card"><h3>Forest</h3><p>⟦$19/mo for unlimited servers⟧</p></div><p>Need a hand? Ask the help assistant in our support channel.</p>',
  ],
  [
    'autonomy',
    'supervised',
    '<h2>Quill moderation bot at a glance</h2><dl><dt>Works in</dt><dd>Discord, Slack and Telegram</dd><dt>Brain</dt><dd>Llama Guard 3</dd><dt>Source</dt><dd>Open source, EUPL-1.2 licence</dd><dt>Mode</dt><dd>⟦Deletes spam and bans raiders⟧ on its own, no mod needed</dd></dl><p>We shut down the Twitch bot last spring.</p>',
  ],
];

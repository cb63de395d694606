import { tmpdir } from 'node:os';
import type { Browser } from 'playwright-core';
import type { Context } from '~/platform/context';
import { AppError, messageOf } from '~/shared/lib/errors';
import { SECOND } from '~/shared/lib/time';
import { oneAtATime, type Queue } from '../one-at-a-time';
import { perContext } from '../per-context';

/**
 * The browser has no way out of its own: no name or address resolves, not even its proxy's, and WebRTC may use nothing
 * but that proxy. So whatever escapes our interception of its requests fails.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--disable-quic',
  // The full browser and the headless shell name this differently.
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];
/** Most attacks on a browser go through its compiler of scripts, or its graphics driver. */
const RESTRAINTS = ['--js-flags=--jitless --max-old-space-size=384', '--disable-gpu', '--disable-3d-apis'];

const IDLE_MS = 10 * SECOND;
const PAGES_PER_BROWSER = 50;

interface Session {
  browser?: Browser | undefined;
  pages: number;
  inTurn: Queue;
  idleTimer?: NodeJS.Timeout;
}

const sessionOf = perContext((ctx) => {
  const session: Session = { pages: 0, inTurn: oneAtATime() };
  ctx.onClose(() => session.inTurn(() => close(session)));
  return session;
});

async function close(session: Session): Promise<void> {
  clearTimeout(session.idleTimer);
  const { browser } = session;
  Object.assign(session, { browser: undefined, pages: 0 });
  await browser?.close().catch(() => {});
}

/** Lends the browser to one piece of work at a time. It is started when needed, and ended when idle or worn. */
export function withBrowser<Result>(ctx: Context, work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const session = sessionOf(ctx);
  return session.inTurn(async () => {
    ctx.closing.throwIfAborted();
    clearTimeout(session.idleTimer);
    if (session.pages >= PAGES_PER_BROWSER || !session.browser?.isConnected()) await close(session);
    session.browser ??= await launch(ctx);
    session.pages++;
    try {
      return await work(session.browser);
    } finally {
      session.idleTimer = setTimeout(() => close(session), IDLE_MS).unref();
    }
  });
}

/** Throws `unavailable`, with the cause, where the browser does not start. */
export const browserVersion = (ctx: Context): Promise<string> => withBrowser(ctx, async (browser) => browser.version());

async function launch({ config }: Context): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath: config.chromiumPath,
      args: [...NO_NETWORK, ...RESTRAINTS],
      // Chromium has no sandbox for root.
      chromiumSandbox: config.chromiumSandbox && process.getuid?.() !== 0,
      // Our own environment holds keys.
      env: { PATH: '/usr/local/bin:/usr/bin:/bin:/snap/bin', HOME: tmpdir() },
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: 60 * SECOND,
    });
  } catch (cause) {
    const reason = /sandbox/i.test(messageOf(cause).replaceAll('--no-sandbox', ''))
      ? 'This machine does not let it make its sandbox. See CHROMIUM_SANDBOX.'
      : messageOf(cause).split('\n')[0]?.replace('browserType.launch: ', '');
    throw new AppError('unavailable', `The browser at CHROMIUM_PATH did not start. ${reason}`, { cause });
  }
}

import { expect, test } from 'vitest';
import { readSetting } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { MINUTE } from '~/shared/lib/time';
import { callerWith, OWNER, signedInAdmin } from '~tests/support/accounts';
import { admin, anotherInstance, testContext } from '~tests/support/context';
import { createAdmin, listAccounts } from './accounts';
import { authenticate } from './authenticate';
import { changePassword, resetPassword } from './passwords';
import { completeSetup, setupLink } from './setup-link';
import { signIn, signOut } from './sign-in';
import { limitSignInAttempts } from './throttle';

const WRONG = { ...OWNER, password: 'not the password' };
const SWITCHES = { generator_schedule: false, listing_checks: true, fetch_for_entries: false, fetch_model: false };

test('a session works on every instance until it is signed out', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  const { caller } = await signedInAdmin(ctx);
  expect(await authenticate(other, caller.headers)).toMatchObject({ label: OWNER.email, via: 'session' });
  await signOut(ctx, caller.headers);
  expect(await authenticate(other, caller.headers)).toBeNull();
});

test('a session that has expired, or was signed under another key, proves nothing', async () => {
  const ctx = await testContext();
  const { caller } = await signedInAdmin(ctx);
  const rekeyed = await anotherInstance(ctx, { SECRET_KEY: 'quite another secret key' });
  expect(await authenticate(rekeyed, caller.headers)).toBeNull();
  await ctx.db
    .updateTable('admin_sessions')
    .set({ expires_at: new Date(0) })
    .execute();
  expect(await authenticate(ctx, caller.headers)).toBeNull();
});

test('the session cookie is HttpOnly, and Secure under https alone', async () => {
  const ctx = await testContext();
  await createAdmin(ctx, admin, OWNER);
  const [plain] = (await signIn(ctx, callerWith(), OWNER)).cookies;
  expect(plain).toMatch(/HttpOnly; SameSite=Lax/);
  expect(plain).not.toContain('Secure');

  const secure = await anotherInstance(ctx, { SITE_URL: 'https://agents.example' });
  const { cookies } = await signIn(secure, callerWith(), OWNER);
  expect(cookies[0]).toMatch(/^__Secure-.*; Secure/);
  expect(await authenticate(secure, callerWith(cookies).headers)).not.toBeNull();
});

test('a wrong password and an unknown address are refused in the same words', async () => {
  const ctx = await testContext();
  await createAdmin(ctx, admin, OWNER);
  for (const guess of [WRONG, { ...OWNER, email: 'nobody@example.com' }, { ...OWNER, password: 'x'.repeat(5000) }]) {
    await expect(signIn(ctx, callerWith(), guess)).rejects.toThrow('Invalid email or password');
  }
});

test('five wrong passwords, on any instances, stop that address for 15 minutes and no other', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  await createAdmin(ctx, admin, OWNER);
  const tries = await Promise.allSettled(
    [ctx, other].flatMap((on) => [1, 2, 3, 4].map(() => signIn(on, callerWith(), WRONG))),
  );
  expect(tries.map(({ reason }) => reason.status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);

  await expect(signIn(ctx, callerWith(), OWNER)).rejects.toMatchObject({ status: 429 });
  await expect(signIn(ctx, callerWith([], '203.0.113.2'), OWNER)).resolves.toMatchObject({ needsCode: false });
  ctx.advance(15 * MINUTE);
  await expect(signIn(ctx, callerWith(), OWNER)).resolves.toMatchObject({ needsCode: false });
});

test('a reset ends every session and lifts a lock-out', async () => {
  const ctx = await testContext();
  const { caller } = await signedInAdmin(ctx);
  await Promise.allSettled(Array.from({ length: 6 }, () => signIn(ctx, callerWith(), WRONG)));
  const renewed = { ...OWNER, password: 'a brand new password' };
  await resetPassword(ctx, admin, renewed);

  expect(await authenticate(ctx, caller.headers)).toBeNull();
  await expect(signIn(ctx, callerWith(), OWNER)).rejects.toMatchObject({ status: 401 });
  await expect(signIn(ctx, callerWith(), renewed)).resolves.toMatchObject({ needsCode: false });
});

test('changing a password takes the old one, and logs out the other browsers', async () => {
  const ctx = await testContext();
  const here = await signedInAdmin(ctx);
  const elsewhere = callerWith((await signIn(ctx, callerWith(), OWNER)).cookies);
  const change = (current_password) =>
    changePassword(ctx, here.admin, here.caller, { current_password, new_password: 'a brand new password' });

  await expect(change('a guess')).rejects.toMatchObject({ details: { field: 'current_password' } });
  await change(OWNER.password);
  expect(await authenticate(ctx, here.caller.headers)).not.toBeNull();
  expect(await authenticate(ctx, elsewhere.headers)).toBeNull();
});

test('every instance gives the same set-up link, and it makes one owner however many use it at once', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  const link = await setupLink(ctx);
  expect(await setupLink(other)).toBe(link);
  expect(await setupLink(await testContext())).not.toBe(link);
  await expect(completeSetup(ctx, 'a guess', { ...OWNER, ...SWITCHES })).rejects.toMatchObject({ status: 403 });

  const token = new URL(link).searchParams.get('token');
  await Promise.allSettled([
    completeSetup(ctx, token, { ...OWNER, ...SWITCHES }),
    completeSetup(other, token, { ...OWNER, ...SWITCHES, email: 'second@example.com' }),
  ]);
  expect(await listAccounts(ctx)).toHaveLength(1);
  expect(await setupLink(ctx)).toBeNull();
  expect(await readSetting(await anotherInstance(ctx), switchesSetting)).toEqual(SWITCHES);
});

test('a browser that has signed in before gets into a locked account, with five tries of its own', async () => {
  const ctx = await testContext();
  const { caller } = await signedInAdmin(ctx);
  const { caller: colleague } = await signedInAdmin(ctx, { ...OWNER, email: 'colleague@example.com' });
  await signOut(ctx, caller.headers);
  const fail = ({ headers, address }) =>
    limitSignInAttempts(ctx, { email: OWNER.email, headers, address }, () => Promise.reject(new Error('Wrong')));
  for (let turn = 0; turn < 50; turn++)
    await expect(fail(callerWith([], `10.0.${turn % 10}.1`))).rejects.toThrow('Wrong');

  await expect(signIn(ctx, caller, OWNER)).resolves.toMatchObject({ needsCode: false });
  for (const stranger of [callerWith(), colleague]) {
    await expect(signIn(ctx, stranger, OWNER)).rejects.toMatchObject({ status: 429 });
  }
  for (let turn = 0; turn < 5; turn++) await expect(fail(caller)).rejects.toThrow('Wrong');
  await expect(signIn(ctx, caller, OWNER)).rejects.toMatchObject({ status: 429 });
});

test("signing in neither uses nor clears an address's tries at other accounts", async () => {
  const ctx = await testContext();
  const attempt = (email, check) => limitSignInAttempts(ctx, { ...callerWith(), email }, check);
  for (let turn = 0; turn < 30; turn++) {
    await attempt(OWNER.email, async () => {});
    await expect(attempt(`${turn}@example.com`, () => Promise.reject(new Error('Wrong')))).rejects.toThrow('Wrong');
  }
  await expect(attempt('another@example.com', async () => {})).rejects.toMatchObject({ status: 429 });
});

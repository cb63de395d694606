import { expect, test } from 'vitest';
import { parseConfig } from './config';

test('nothing needs setting, and a blank variable is an unset one', () => {
  expect(parseConfig({ PORT: '', SITE_URL: ' ' })).toMatchObject({
    siteUrl: 'http://127.0.0.1:3000',
    siteUrlIsSet: false,
    outboundOnly: undefined,
  });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ SITE_URL: 'example.com' }, 'SITE_URL must be an address'],
  [{ DATABASE_URL: 'postgres://db/site' }, 'SECRET_KEY is required with DATABASE_URL'],
  [{ OUTBOUND_ONLY: 'example.com' }, 'OUTBOUND_ONLY must be none, or a list'],
])('%o is refused by name', (environment, message) => {
  expect(() => parseConfig(environment)).toThrow(message);
});

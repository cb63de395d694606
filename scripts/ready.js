// Brings a checkout to the point where it can run. Uses nothing but Node, since nothing else may be there yet.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_STAMP = join(root, 'node_modules/.rollcall-installed');
const BUILD_STAMP = join(root, 'build/.stamp');
const BUILD_INPUTS = ['src', 'public', 'vite.config.ts', 'react-router.config.ts', 'package-lock.json'];

/** An installed package has no sources and is already built. */
export const isCheckout = () => existsSync(join(root, 'src'));

/** `meanwhile` needs the packages but not SQLite, whose compiling takes one core. It runs either way, and says if it worked. */
export async function ensureInstalled(meanwhile = async () => true) {
  const isNew = !isInstalled();
  if (isNew) {
    say('Installing dependencies. Where SQLite has to be compiled, this takes about two minutes.');
    if (!(await npm(['ci', '--include=dev', '--ignore-scripts']))) process.exit(1);
  }
  const [isCompiled, worked] = await Promise.all([!isNew || npm(['rebuild', 'better-sqlite3']), meanwhile()]);
  if (isNew && isCompiled) markInstalled();
  if (!isCompiled || !worked) process.exit(1);
}

export function markInstalled() {
  writeFileSync(INSTALL_STAMP, installFingerprint());
}

export async function ensureBuilt() {
  const fingerprint = buildFingerprint();
  if (readStamp(BUILD_STAMP) === fingerprint && isInstalled()) return;
  await ensureInstalled(build);
  writeFileSync(BUILD_STAMP, fingerprint);
}

export const npm = (args, cwd = root) =>
  run('npm', args, { cwd, shell: process.platform === 'win32' }, 'Installing failed');

function build() {
  say('Building Rollcall.');
  const args = [join(root, 'node_modules/@react-router/dev/bin.js'), 'build', '--logLevel', 'warn'];
  return run(process.execPath, args, { cwd: root, env: { ...process.env, NODE_ENV: 'production' } }, 'Building failed');
}

function isInstalled() {
  // A linked node_modules belongs to another checkout, which installing would empty.
  const isLinked = lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();
  return isLinked || readStamp(INSTALL_STAMP) === installFingerprint();
}

// Native modules are compiled for one Node version, so a new Node needs a new install.
function installFingerprint() {
  const lock = join(root, 'package-lock.json');
  return createHash('sha1').update(readStamp(lock)).update(process.versions.modules).digest('hex');
}

function buildFingerprint() {
  const hash = createHash('sha1');
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) add(join(path, name));
    else if (stats && !/\.test\.tsx?$/.test(path)) hash.update(path).update(readFileSync(join(root, path)));
  };
  for (const path of BUILD_INPUTS) add(path);
  return hash.digest('hex');
}

const readStamp = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

// Standard output is kept for the command's own result.
const say = (message) => process.stderr.write(`${message}\n`);

/** Says whether a tool succeeded. What it prints is shown only where it fails. */
async function run(command, args, options, failure) {
  try {
    await promisify(execFile)(command, args, { maxBuffer: 2 ** 28, ...options });
    return true;
  } catch ({ stdout, stderr, syscall, message }) {
    say(`${stdout ?? ''}${stderr ?? ''}${failure}: ${syscall ? message : 'the messages above give the cause.'}`);
    return false;
  }
}

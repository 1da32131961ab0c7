/** Finds or installs each tool, says where it came from, and puts it on this process's PATH. */

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { addToPath, attempt, fail, output, ROOT, run, which } from './shell.js';

const TOOLS = join(ROOT, '.tools');
const CONDA = join(TOOLS, 'env');
const CARGO_ROOT = join(TOOLS, 'cargo');
export const TARGET = 'wasm32-unknown-unknown';
const RUST = '1.96.0';
const FIREFOX_LIBRARIES = ['gtk3', 'alsa-lib', 'dbus', 'xorg-libxtst', 'xorg-libxt'];

for (const folder of [join(CONDA, 'bin'), join(CARGO_ROOT, 'bin'), join(ROOT, 'node_modules', '.bin')]) {
  addToPath(folder);
}

/** @param {string} name */
const say = (name) => console.error(`${name}: ${which(name)}`);

/** @param {string[]} packages @returns {boolean} */
function fromConda(packages) {
  const verb = existsSync(join(CONDA, 'conda-meta')) ? 'install' : 'create';
  return (
    !!which('micromamba') && attempt('micromamba', [verb, '-y', '-q', '-p', CONDA, '-c', 'conda-forge', ...packages])
  );
}

/**
 * Unoptimised, since these tools take far longer to compile than they ever run. A registry may lack a version that the
 * crate's lock file names.
 * @param {string[]} crate
 */
function fromCargo(crate) {
  const args = ['install', '--force', '--debug', '--config=profile.dev.debug=false', '--root', CARGO_ROOT, ...crate];
  return attempt('cargo', [...args, '--locked']) || attempt('cargo', args);
}

/** @param {string[]} names @returns {boolean} */
function fromDebian(...names) {
  const mayInstall = process.getuid?.() === 0 && !!which('apt-get') && attempt('apt-get', ['update', '-qq']);
  return mayInstall && attempt('apt-get', ['install', '-y', '-qq', ...names], { DEBIAN_FRONTEND: 'noninteractive' });
}

export function needPackages() {
  const [lock, installed] = [join(ROOT, 'package-lock.json'), join(ROOT, 'node_modules', '.package-lock.json')];
  // While npm itself is installing, it has yet to write its record.
  const isInstalling = process.env.npm_lifecycle_event === 'prepare' && which('esbuild');
  const isCurrent = existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 5000;
  if (!isInstalling && !isCurrent) run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}

/** Rust needs one for build scripts and macros, even when it compiles to wasm. */
function needLinker() {
  if (process.platform === 'win32') fail('Windows is not supported directly. Build in WSL 2, as on Linux.');
  if (output('cc', ['--version'])) return;
  const cure =
    process.platform === 'darwin'
      ? 'Run `xcode-select --install`.'
      : 'Install `build-essential` on Debian or Ubuntu, or `gcc` elsewhere.';
  fail(`Rust needs a C linker, and there is no working \`cc\` on PATH. ${cure}`);
}

export function needRust() {
  needLinker();
  const hasTarget = () => existsSync(output('rustc', ['--print', 'target-libdir', '--target', TARGET]));
  const served =
    hasTarget() ||
    fromConda([`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`]) ||
    (!!which('rustup') && attempt('rustup', ['target', 'add', TARGET]));
  if (!served) fail(`Install Rust with rustup, and run \`rustup target add ${TARGET}\`. Or install micromamba.`);
  say('rustc');
}

/** wasm-pack would download its test runner, or compile it with every optimisation. */
export function needWasmPack() {
  if (!which('wasm-pack') && !fromConda(['wasm-pack']) && !fromCargo(['wasm-pack'])) fail('Install wasm-pack.');
  say('wasm-pack');
  const [, version = ''] = output('cargo', ['pkgid', 'wasm-bindgen']).split('@');
  const runner = ['wasm-bindgen-cli', '--version', version, '--bin=wasm-bindgen', '--bin=wasm-bindgen-test-runner'];
  if (!output('wasm-bindgen', ['--version']).endsWith(version) && !fromCargo(runner))
    fail(`Install wasm-bindgen-cli ${version}.`);
}

/** @returns {NodeJS.ProcessEnv} What Firefox needs in its environment. */
export function needFirefox() {
  const hasFirefox = () => which('firefox') ?? which('firefox-esr') ?? existsSync('/Applications/Firefox.app');
  if (!hasFirefox() || !which('geckodriver')) {
    const served =
      fromConda(['firefox', 'geckodriver', ...(process.platform === 'linux' ? FIREFOX_LIBRARIES : [])]) ||
      ((hasFirefox() || fromDebian('firefox-esr')) && (which('geckodriver') || fromCargo(['geckodriver'])));
    if (!served) fail('Install Firefox and geckodriver, or micromamba.');
  }
  say('geckodriver');
  const lacksGtk = !output('sh', ['-c', 'PATH=$PATH:/sbin ldconfig -p']).includes('libgtk-3');
  return which('firefox')?.startsWith(CONDA) && lacksGtk ? { LD_LIBRARY_PATH: join(CONDA, 'lib') } : {};
}

/** @returns {Promise<string>} The browser's path. */
export async function needChromium() {
  const { chromium } = await import('playwright-core');
  // The headless shell takes about half the CPU of the whole browser.
  const onPath = () =>
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map(which).find(Boolean);
  const downloaded = () => (existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined);
  const find = () => process.env.CHROMIUM ?? onPath() ?? downloaded();
  if (!find() && !fromDebian('chromium-headless-shell')) attempt('playwright-core', ['install', 'chromium']);
  const path = find() ?? fail('Install Chromium and put it on PATH, or set CHROMIUM to its path.');
  console.error(`Chromium: ${path}`);
  return path;
}

/** @returns {string | undefined} The path of WebKitGTK's own browser, if it can be driven here. */
export function findWebKit() {
  if (!['WebKitWebDriver', 'xvfb-run', 'xauth'].every(which)) return undefined;
  const roots = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))];
  const folders = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'];
  return roots.flatMap((root) => folders.map((folder) => join(root, folder, 'MiniBrowser'))).find(existsSync);
}

/** Only Linux has a WebKit that can be driven with no screen. Without one, its tests are skipped and say so. */
export function wantWebKit() {
  if (!findWebKit()) fromDebian('--no-install-recommends', 'webkit2gtk-driver', 'xvfb', 'xauth');
  console.error(`WebKit: ${findWebKit() ?? 'not to be had here, so its tests will be skipped'}`);
}

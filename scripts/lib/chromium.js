import { chromium } from 'playwright-core';
import { needChromium } from './tools.js';

const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

/** @returns {Promise<import('playwright-core').Browser>} */
export async function launchChromium() {
  return chromium.launch({ executablePath: await needChromium(), args: ['--disable-gpu', '--no-first-run', ...QUIET] });
}

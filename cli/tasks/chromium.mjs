import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { attempt, fail, ROOT } from './run.mjs'

/** The headless shell comes first, since it runs the tests in less time. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]

/** @returns {string | undefined} */
function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)))
  const { chromium } = createRequire(ROOT)('@playwright/test')
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file))
}

/** @returns {string} The browser's path, after installing one if there was none. */
export function ensureChromium() {
  const named = process.env.CHROMIUM_PATH
  if (named) return existsSync(named) ? named : fail(`CHROMIUM_PATH names ${named}, which does not exist.`)
  if (!findChromium()) attempt('playwright', ['install', '--no-shell', 'chromium'])
  if (!findChromium() && process.getuid?.() === 0) {
    attempt('apt-get', ['update'])
    attempt('apt-get', ['install', '-y', 'chromium'], { env: { DEBIAN_FRONTEND: 'noninteractive' } })
  }
  return findChromium() ?? fail('The browser tests need Chromium: run "sudo apt-get install chromium".')
}

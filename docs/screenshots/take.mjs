// Takes the README's pictures from the last build, with the demo salon on the tests' clock.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium } from '@playwright/test'
import sharp from 'sharp'
import { ensureChromium } from '../../cli/tasks/chromium.mjs'
import { ROOT } from '../../cli/tasks/run.mjs'

/** A Tuesday, 12:55 in Berlin. */
const NOW = '2027-03-16T11:55:00Z'
const OWNER = { username: 'owner@example.org', password: 'quiet amber harbour 41' }
const ALMAS = ['--import', './tests/support/clock.mjs', 'dist/almas.cjs']

const DESKTOP = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.25 }
const PHONE = { viewport: { width: 390, height: 830 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }

/** Each is taken after its `taps`, once `shows` is visible. */
const PICTURES = [
  { name: 'home', device: DESKTOP, path: '/de', shows: 'h1' },
  {
    name: 'wizard',
    device: PHONE,
    path: '/ar#booking?service=laser-face',
    taps: ['[data-day="2027-03-22"] button', '#booking button:text-matches("^[0-9]{2}:[0-9]{2}") >> nth=1'],
    shows: '#booking [aria-pressed=true]',
  },
  { name: 'diary', device: DESKTOP, path: '/admin/diary', shows: '[data-entry]' },
  { name: 'agenda', device: PHONE, path: '/admin/diary', shows: 'main li' },
  {
    name: 'reports',
    device: DESKTOP,
    path: '/admin/reports?from=2027-02-01&to=2027-02-28',
    shows: '.recharts-bar-rectangle',
  },
]

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, address] = /^Almas is running at (\S+)/.exec(line) ?? []
    if (address) return address
  }
  throw new Error('The server did not start.')
}

async function take(browser, baseURL, { name, device, path, taps = [], shows }) {
  const page = await browser.newPage({ ...device, baseURL, locale: 'en-GB', reducedMotion: 'reduce' })
  if (path.startsWith('/admin')) await page.request.post('/api/auth/login', { data: OWNER })
  await page.goto(path, { waitUntil: 'networkidle' })
  for (const selector of taps) await page.locator(selector).tap()
  await page.locator(shows).first().waitFor()
  await page.locator('[data-sonner-toast]').waitFor({ state: 'detached' })
  const file = join(ROOT, 'docs/screenshots', `${name}.webp`)
  const { size } = await sharp(await page.screenshot({ animations: 'disabled' }))
    .webp({ quality: 85, smartSubsample: true })
    .toFile(file)
  console.log(`${file}: ${Math.round(size / 1000)} kB`)
  await page.close()
}

const folder = mkdtempSync(join(tmpdir(), 'almas-screenshots-'))
const env = {
  TEST_NOW: NOW,
  DATA_DIR: folder,
  HOST: '127.0.0.1',
  PORT: process.env.PORT ?? '0',
  LOG_LEVEL: 'silent',
  ADMIN_USERNAME: OWNER.username,
  ADMIN_PASSWORD: OWNER.password,
}
const options = { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] }
execFileSync(process.execPath, [...ALMAS, 'seed-demo'], options)
const server = spawn(process.execPath, [...ALMAS, 'start'], options)
const exited = once(server, 'exit')
try {
  const address = await addressOf(server)
  // With hinting, Linux spaces small letters unevenly.
  const args = ['--font-render-hinting=none']
  const browser = await chromium.launch({ executablePath: ensureChromium(), args })
  for (const picture of PICTURES) await take(browser, address, picture)
  await browser.close()
} finally {
  server.kill()
  await exited
  rmSync(folder, { recursive: true })
}

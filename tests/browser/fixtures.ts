import { readdirSync, readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { OWNER } from '../support/owner'
import { startReusableSalon, startSalon } from './salons'

export { expect }

export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true }

export const test = base.extend({
  serverEnv: [null, { option: true }],

  workerSalon: [
    async ({}, use) => {
      const salon = process.env.TEST_DATABASE_URL ? null : await startReusableSalon()
      await use(salon)
      await salon?.remove()
    },
    { scope: 'worker' },
  ],

  /** A salon as new. Tests take turns on their worker's server, unless they set `serverEnv` or run on PostgreSQL. */
  salon: async ({ serverEnv, workerSalon }, use) => {
    if (workerSalon && !serverEnv) {
      await workerSalon.reset()
      return use(workerSalon)
    }
    const salon = await startSalon(serverEnv)
    await use(salon)
    await salon.remove()
  },

  baseURL: ({ salon }, use) => use(salon.url),

  /** Fails the test on a console or hydration error. The browser's own note of a 4xx or 5xx is neither. */
  page: async ({ page }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (line) => {
      if (line.type() === 'error' && !line.text().startsWith('Failed to load resource'))
        errors.push(line.text())
    })
    await use(page)
    expect(errors).toEqual([])
  },
})

export async function signInBrowser(page, account = OWNER) {
  await expect(await page.request.post('/api/auth/login', { data: account })).toBeOK()
}

export async function expectAccessible(page) {
  // A toast may begin to fade in the middle of the check.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync('[data-sonner-toast], [data-sonner-toast] * { opacity: 1 !important }')
    document.adoptedStyleSheets = [sheet]
  })
  // A fading element has no final contrast yet.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect.getTiming().iterations === Infinity),
  )
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  // Legacy mode differs only for frames, of which there are none, and spares a second window per check.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await axe.withTags(tags).analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)).toEqual(
    [],
  )
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  )
  expect(overflow).toBeLessThanOrEqual(1)
}

export function messages(locale, namespace) {
  return readdirSync(`messages/${locale}`, { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(`messages/${locale}/${file}`, 'utf8')))
    .find((file) => namespace in file)[namespace]
}

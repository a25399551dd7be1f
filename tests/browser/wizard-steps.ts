import { expect, messages } from './fixtures'

export const GUEST = { name: 'Sample Guest', email: 'guest@example.org', phone: '0171 3920012' }

const TIME = /^\d\d:\d\d$/

/** Waits for a day's times, and asks for all of them if only the recommended ones are shown. */
export async function showAllTimes(page) {
  await expect(page.getByRole('button', { name: TIME }).first()).toBeVisible()
  const more = page.locator('button[data-choice="all-times"][aria-expanded="false"]')
  if (await more.isVisible()) await more.click()
}

/** The wizard's parts, and the steps that a guest takes through it. */
export function wizardOn(page, locale = 'en') {
  const text = messages(locale, 'wizard')
  const common = messages(locale, 'common')
  const section = page.locator('#booking')
  const button = (name) => section.getByRole('button', { name, exact: true })
  const wizard = {
    text,
    section,
    button,
    header: (step) => button(text.steps[step].label),
    category: (slug) => section.locator(`button[data-choice="category:${slug}"]`),
    picker: page.getByRole('dialog'),
    day: (date) => section.locator(`[data-day="${date}"] button`),
    chosenDay: section.getByRole('gridcell', { selected: true }),
    times: section.getByRole('button', { name: TIME }),
    field: (name) => section.getByRole('textbox', { name: common[name] }),
    next: button(text.continue),
    back: button(common.back),
    confirm: button(text.confirm),
    summary: section.getByRole('group', { name: text.summary }),
    receipt: (outcome = 'received') => section.getByRole('region', { name: text[outcome].title }),
    toast: (words) => page.locator('[data-sonner-toast]', { hasText: words }).first(),

    expectStep: (step) => expect(wizard.header(step)).toHaveAttribute('aria-current', 'step'),

    /** Arrives at step 2, as from a service's card. */
    async open(slug = 'facial-treatments') {
      await page.goto(`/${locale}#booking?service=${slug}`)
      await wizard.expectStep(2)
    },

    async pickTime(time) {
      await showAllTimes(page)
      await button(time).click()
    },

    /** Without a date, takes the preselected day. */
    async chooseTime(time, date) {
      await expect(wizard.chosenDay).toBeVisible()
      if (date) await wizard.day(date).click()
      await wizard.pickTime(time)
      await wizard.next.click()
    },

    async fill(guest = GUEST) {
      for (const [name, value] of Object.entries(guest)) await wizard.field(name).fill(value)
    },

    async book({ slug, date, time = '14:00', guest, outcome } = {}) {
      await wizard.open(slug)
      await wizard.chooseTime(time, date)
      await wizard.fill(guest)
      await wizard.confirm.click()
      await expect(wizard.receipt(outcome)).toBeVisible()
    },
  }
  return wizard
}

export async function storedBookings(salon) {
  return (await (await salon.owner()).get('/api/admin/bookings')).body
}

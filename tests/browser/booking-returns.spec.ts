// A guest goes back, reloads or comes back later, and the wizard tells her how things stand.
import { FACIAL_60, TOMORROW } from '../support/guests'
import { expect, expectAccessible, messages, test } from './fixtures'
import { GUEST, storedBookings, wizardOn } from './wizard-steps'

const SALON_TIME = 'Times are the salon’s local time (Central European Time).'

async function reachLastStep(page) {
  const wizard = wizardOn(page)
  await wizard.open()
  await wizard.chooseTime('14:00', TOMORROW)
  await wizard.fill()
  return wizard
}

/** Lets the request reach the salon, but no answer come back. */
async function confirmUnanswered(page, wizard) {
  await page.route('**/api/booking', (route) => route.fetch().then(() => route.abort()))
  await page.route('**/api/booking/receipt', (route) => route.abort())
  await wizard.confirm.click()
  await expect(wizard.section.getByRole('alert')).toContainText(wizard.text.doubt.title, { timeout: 15_000 })
}

test('after a lost reply, another time books nothing, and Back finds her receipt', async ({
  page,
  salon,
}) => {
  const wizard = await reachLastStep(page)
  await confirmUnanswered(page, wizard)
  await expectAccessible(page)

  await page.unroute('**/api/booking')
  await page.reload()
  await page.goBack()
  await wizard.chooseTime('17:00')
  const refusal = page.waitForResponse('**/api/booking')
  await wizard.confirm.click()
  expect((await refusal).status()).toBe(409)
  await expect(wizard.button(wizard.text.doubt.check)).toBeEnabled()

  await page.unroute('**/api/booking/receipt')
  await page.goBack()
  await expect(wizard.receipt()).toContainText('14:00')
  await expect(wizard.receipt()).toContainText(wizard.text.doubt.found)
  expect(await storedBookings(salon)).toMatchObject([{ time: '14:00' }])
})

test('she is asked about a raised price, and her receipt follows the booking', async ({ page, salon }) => {
  const owner = await salon.owner()
  const wizard = await reachLastStep(page)
  for (const note of [wizard.text.listPriceNote, SALON_TIME]) await expect(wizard.summary).toContainText(note)
  await owner.put(`/api/admin/services/${FACIAL_60}`, { price: 999 })
  await wizard.confirm.click()
  await expect(wizard.section.getByRole('alert')).toContainText('now costs €999.00')
  await expect(wizard.summary).toContainText('€999.00')
  expect(await storedBookings(salon)).toEqual([])
  await wizard.confirm.click()
  for (const fact of ['€999.00', wizard.text.listPriceNote, SALON_TIME])
    await expect(wizard.receipt()).toContainText(fact)

  await owner.put('/api/admin/bookings/1', { status: 'confirmed', time: '16:00' })
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })))
  await expect(wizard.receipt('moved')).toContainText('16:00')
  await owner.put('/api/admin/bookings/1', { status: 'cancelled' })
  await page.reload()
  await expect(wizard.receipt('cancelled')).toBeVisible()
  await expect(page.getByText(wizard.text.received.text)).toBeHidden()
  await expectAccessible(page)
})

test.describe('in Paris, whose clocks are the salon’s', () => {
  test.use({ timezoneId: 'Europe/Paris' })

  test('Back and Forward move between steps, and no form loses anything', async ({ page }) => {
    const waiting = messages('en', 'waiting')
    await page.goto('/en/prices')
    const wizard = await reachLastStep(page)
    await expect(page.getByText(SALON_TIME)).toHaveCount(0)
    for (const [move, step] of [
      ['goBack', 2],
      ['reload', 2],
      ['goBack', 1],
      ['goForward', 2],
      ['goForward', 3],
    ]) {
      await page[move]()
      await wizard.expectStep(step)
      await expect(wizard.header(step)).toBeInViewport()
    }
    await expect(wizard.field('name')).toHaveValue(GUEST.name)

    // The wizard's own Back shortens the way out, and Forward cannot pass a step without an answer.
    const expectEntry = (step) => expect.poll(() => page.evaluate(() => history.state.bookingStep)).toBe(step)
    await wizard.back.click()
    await expectEntry(2)
    await expect(wizard.header(2)).toBeInViewport()
    await wizard.day('2027-03-03').click()
    await page.goForward()
    await expectEntry(2)
    await wizard.expectStep(2)

    const form = page.getByRole('dialog')
    await wizard.button(waiting.join).click()
    await form.locator('[data-day="2027-03-04"] button').click()
    await form.getByRole('button', { name: wizard.text.dayParts.evening }).click()
    await form.getByRole('textbox', { name: 'Name' }).fill('Other Sample')
    await form.getByRole('link').click()
    await expect(page).toHaveURL('/en/privacy')
    await page.goBack()
    await expect(form.getByRole('gridcell', { selected: true })).toHaveText('4')
    await expect(form.getByRole('button', { pressed: true })).toHaveText(wizard.text.dayParts.evening)
    await expect(form.getByRole('textbox', { name: 'Name' })).toHaveValue('Other Sample')

    await page.goBack()
    await wizard.expectStep(1)
    await page.goBack()
    await expect(page).toHaveURL('/en/prices')
  })
})

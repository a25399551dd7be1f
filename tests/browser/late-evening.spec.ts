import { TOMORROW } from '../support/guests'
import { everyDay } from '../support/schedule-builders'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'
import { storedBookings, wizardOn } from './wizard-steps'

const WEDNESDAY = '2027-03-03'
const NIGHT = 'in the night from Tuesday to Wednesday'

test.use(PHONE)

test('a guest unfolds a late evening, and books its last time after midnight', async ({ page, salon }) => {
  const openingHours = everyDay('18:00-02:00').with(3, [])
  await (await salon.owner()).put('/api/admin/settings', { openingHours, noticeMinutes: 30 })
  // Which times are recommended is the engine's choice, so the test makes its own.
  await page.route('**/api/time-slots?*', async (route) => {
    const day = await (await route.fetch()).json()
    const afterMidnight = { ...day.afterMidnight, recommended: ['00:00'] }
    await route.fulfill({ json: { ...day, recommended: ['18:00', '21:00'], afterMidnight } })
  })
  const wizard = wizardOn(page)
  const night = wizard.section.getByRole('group', { name: /^After midnight, on Wednesday,? 3 March/ })

  await wizard.open()
  await expect(wizard.day(WEDNESDAY)).toBeDisabled()
  await wizard.day(TOMORROW).tap()
  await expect(wizard.times).toHaveText(['18:00', '21:00', '00:00'])
  await wizard.button('Show all 15 times').tap()
  await expect(night.getByRole('button')).toHaveText(['00:00', '00:30', '01:00'])
  await wizard.button('01:00').tap()
  await wizard.button(wizard.text.fewerTimes).tap()
  await expect(wizard.times).toHaveText(['18:00', '21:00', '00:00', '01:00'])
  await expectAccessible(page)

  await salon.setClock(`${WEDNESDAY}T00:15:00+01:00`)
  await page.reload()
  await expect(wizard.chosenDay).toHaveAttribute('data-day', TOMORROW)
  await expect(wizard.times).toHaveText(['01:00'])
  await wizard.next.tap()
  await expect(wizard.summary).toContainText(NIGHT)
  await wizard.fill()
  // A tap this soon after Continue would count as the second half of a double tap.
  await wizard.confirm.click()
  await expect(wizard.receipt()).toContainText(NIGHT)
  expect(await storedBookings(salon)).toMatchObject([{ date: WEDNESDAY, time: '01:00' }])

  await signInBrowser(page)
  await page.goto('/admin/bookings')
  await page.getByRole('button', { name: 'New booking' }).tap()
  const form = page.getByRole('dialog', { name: 'New booking' })
  await expect(form.getByText('Still tonight')).toBeVisible()
  await form.getByRole('button', { name: '00:30', exact: true }).first().tap()
  await expect(form).toContainText(NIGHT)
})

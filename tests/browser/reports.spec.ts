import { guestRequest } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'
import { showAllTimes, wizardOn } from './wizard-steps'

test.use(PHONE)

test('a guest takes a recommended time, and the owner finds it in the reports', async ({ page, salon }) => {
  await salon.visitor().post('/api/booking', guestRequest(1, { date: '2027-03-01', time: '17:00' }))
  const wizard = wizardOn(page)
  await wizard.open()
  await showAllTimes(page)
  await expect(wizard.button('16:00')).toHaveAccessibleDescription(wizard.text.recommended)
  await expect(wizard.button('15:30')).toHaveAccessibleDescription('')
  await wizard.chooseTime('16:00')
  await wizard.fill()
  await wizard.confirm.click()
  await expect(wizard.receipt()).toBeVisible()

  await signInBrowser(page)
  await page.goto('/admin/reports')
  await expect(page.getByText('Compared with February 2027')).toBeVisible()
  await page.getByRole('button', { name: /^Visits\s*2\s*before/ }).click()
  const chart = page.getByRole('img', { name: /^Bar chart: Visits by day/ })
  await expect(chart.locator('.recharts-bar-rectangle path')).toHaveCount(1)

  // Of the five Mondays, the 8th and the 29th are holidays.
  const heatMap = page.getByRole('table', { name: 'By weekday and hour' })
  await expect(
    heatMap
      .getByRole('row', { name: /^16:00/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('33')
  await expectAccessible(page)

  await page.getByLabel('From', { exact: true }).fill('2027-04-01')
  await expect(page.getByText('The end must come after the start.')).toBeVisible()
  await page.getByRole('button', { name: 'Last year' }).click()
  await expect(page.getByText('No bookings to report on')).toBeVisible()
})

import { guestRequest, TOMORROW } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

test.use(PHONE)

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })

test('a visit is repeated, and moved or cancelled alone or with all that follow', async ({ page, salon }) => {
  const owner = await salon.owner()
  await owner.post('/api/admin/bookings', guestRequest(1))
  const starts = async () =>
    (await owner.get('/api/admin/bookings/1/series')).body.map(({ date, time }) => `${date.slice(5)} ${time}`)
  const sheet = page.getByRole('dialog', { name: 'Sample Guest 1' })
  await signInBrowser(page)

  await test.step('every two weeks', async () => {
    await page.goto(`/admin/diary?date=${TOMORROW}`)
    await button(page, /Sample Guest 1/).click()
    await button(sheet, 'Repeat').click()
    const plan = page.getByRole('dialog', { name: 'Repeat this visit' })
    await plan.getByLabel('Rhythm').selectOption('Every 2 weeks')
    await expect(plan.getByLabel('Date').first()).toHaveValue('2027-03-16')
    await expectAccessible(page)
    await button(plan, 'Book 3 visits').click()
    await sheet.getByText('Series: visit 1 of 4').click()
    await sheet.getByRole('link', { name: /16/ }).click()
    await expect(page.getByRole('main')).toContainText('Series: visit 2 of 4')
  })

  await test.step('all following move, once no day is taken', async () => {
    const other = await owner.post(
      '/api/admin/bookings',
      guestRequest(2, { date: '2027-03-30', time: '16:00' }),
    )
    await button(page, 'Move').click()
    const move = page.getByRole('dialog', { name: 'Move booking' })
    await move.getByRole('textbox', { name: 'Time' }).fill('16:00')
    await button(move, 'Move').click()
    await expectAccessible(page)
    await button(page, 'This and all following').click()
    await expect(page.getByText(/The time is not free on .*30/)).toBeVisible()
    await owner.put(`/api/admin/bookings/${other.body.id}`, { status: 'cancelled' })
    await button(move, 'Move').click()
    await button(page, 'This and all following').click()
    await expect(move).toBeHidden()
    expect(await starts()).toEqual(['03-02 14:00', '03-16 16:00', '03-30 16:00', '04-13 16:00'])
  })

  await test.step('all following are cancelled and come back, and one is cancelled alone', async () => {
    await button(page, 'Cancel booking').click()
    await button(page, 'This and all following').click()
    const toast = page.locator('[data-sonner-toast]', { hasText: '3 visits cancelled' })
    await expect(button(page, /Restore/)).toBeVisible()
    expect(await starts()).toEqual(['03-02 14:00'])
    await button(toast, 'Undo').click()
    await button(page, 'Cancel booking').click()
    await button(page, 'Only this one').click()
    await expect(button(page, /Restore/)).toBeVisible()
    expect(await starts()).toEqual(['03-02 14:00', '03-30 16:00', '04-13 16:00'])
  })
})

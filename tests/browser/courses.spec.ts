import { guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { expect, expectAccessible, signInBrowser, test } from './fixtures'

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })
const dialog = (page, name) => page.getByRole('dialog', { name })

test('a course runs from the consultation to its last visit', async ({ page, salon }) => {
  const owner = await salon.owner()
  const course = { visits: 3, price: 600, minDays: 21, recommendedDays: 28 }
  await owner.put(`/api/admin/services/${LASER_60}`, { course })
  await salon.visitor().post('/api/booking', guestRequest(1, { service: LASER_60 }))
  await signInBrowser(page)
  const panel = page.getByRole('region', { name: 'Courses' })
  const plan = dialog(page, 'Plan visits')
  const row = (number) => plan.getByRole('group', { name: `Visit ${number}` })

  await test.step('the consultation', async () => {
    await page.goto(`/admin/diary?date=${TOMORROW}`)
    await button(page, /Consultation missing/).click()
    await button(page, 'Record consultation').click()
    const form = dialog(page, 'Record consultation')
    await form.getByLabel('Device').first().fill('Sample Diode 808')
    await form.getByText('Paper form on file').click()
    await button(form, 'Save').click()
    await expect(form).toBeHidden()
  })

  await test.step('the course starts, and a time taken meanwhile is named in the plan', async () => {
    await page.locator('a[href="/admin/clients/1"]').click()
    await button(panel, 'Start a course').click()
    await expect(dialog(page, 'Start a course').getByRole('switch')).toBeChecked()
    await button(dialog(page, 'Start a course'), 'Start a course').click()
    await expect(row(2).getByLabel('Date')).toHaveValue('2027-03-30')
    await owner.post('/api/admin/bookings', guestRequest(2, { date: '2027-04-27' }))
    await button(plan, 'Book 2 visits').click()
    await expect(row(3).getByRole('alert')).toContainText('Sample Guest 2')
    await expectAccessible(page)
    await row(3).getByLabel('Time').fill('16')
    await button(plan, 'Book 2 visits').click()
    await expect(panel).toContainText('0 of 3 done · 3 booked')
  })

  await test.step('a move under the minimum is warned of, and marked', async () => {
    await page.goto('/admin/diary?date=2027-03-30')
    await button(page, /visit 2 of 3/).click()
    await button(page, 'Move').click()
    const move = dialog(page, /Move/)
    await move.getByLabel('Date').fill('2027-03-16')
    await expect(move.getByRole('alert')).toContainText('Only 14 days from another visit')
    await button(move, 'Move').click()
    await expect(page.locator('[data-sonner-toast]')).toContainText('Minimum interval: 3 weeks')
    await expect(move).toBeHidden()
    await expect(dialog(page, 'Sample Guest 1').getByRole('alert')).toContainText('Only 14 days')
  })

  await test.step('staff say that a missed visit is used up, and it keeps its price', async () => {
    await owner.put('/api/admin/bookings/1', { status: 'confirmed' })
    await salon.setClock('2027-04-27T15:30:00Z')
    await signInBrowser(page)
    await page.goto(`/admin/diary?date=${TOMORROW}`)
    await button(page, /Sample Guest 1/).click()
    await button(page, 'No-show').click()
    await button(page, 'Yes, it is used up').click()
    const sheet = dialog(page, 'Sample Guest 1')
    await expect(sheet.getByRole('switch', { name: 'Uses up a visit of her course' })).toBeChecked()
    await expect(sheet).toContainText(/visit 1 of 3.*200/)
  })

  await test.step('the last completed visit completes it', async () => {
    for (const [index, date] of ['2027-03-16', '2027-04-27'].entries()) {
      await page.goto(`/admin/diary?date=${date}`)
      const card = button(page, /Sample Guest 1/)
      await expect(card).toContainText(`${index + 2} of 3`)
      await expect(card).not.toHaveAccessibleName(/Consultation missing/)
      await card.click()
      await button(dialog(page, 'Sample Guest 1'), 'Complete').click()
      await button(dialog(page, 'Complete the visit'), 'Complete visit').click()
      await expect(button(page, /Restore/)).toBeVisible()
    }
    await page.goto('/admin/courses?status=closed')
    await expect(page.getByRole('row', { name: /Sample Guest 1/ })).toContainText(/3 of 3 done.*Completed/)
  })
})

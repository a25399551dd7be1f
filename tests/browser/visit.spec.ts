import { guestRequest, TOMORROW } from '../support/guests'
import { addLine } from '../support/price-list'
import { expect, expectAccessible, signInBrowser, test } from './fixtures'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })

test('a late guest is shortened, and her visit is completed at its final price', async ({ page, salon }) => {
  const owner = await salon.owner()
  const service = await addLine(owner, 'Rücken', 45, 60, { priceKind: 'from' })
  const enter = async (n, changes) =>
    (await owner.post('/api/admin/bookings', guestRequest(n, { service, ...changes }))).body.id
  const last = await enter(1, { date: '2027-02-02' })
  await owner.put(`/api/admin/bookings/${last}/treatment-note`, { deviceSettings: '12 J', reaction: 'Red' })
  const id = await enter(1)
  await enter(2, { time: '15:00' })
  await salon.setClock(`${TOMORROW}T13:20:00Z`)
  await signInBrowser(page)
  await page.goto(`/admin/bookings/${id}`)
  const main = page.getByRole('main')

  await button(page, '15 minutes shorter').click()
  await expect(main).toContainText('14:00–14:45')
  await button(page, 'Undo').click()
  await expect(main).toContainText('14:00–15:00')

  await button(page, 'Edit').click()
  const edit = page.getByRole('dialog', { name: 'Edit booking' })
  await button(edit, 'Adjust price, minutes or therapist').click()
  await edit.getByRole('textbox', { name: 'Price' }).fill('30')
  await edit.getByRole('textbox', { name: 'Phone' }).fill('0171 3920099')
  await button(edit, 'Save').click()
  await expect(main).toContainText(/Total€30.*3920099/)
  await button(page, 'Undo').click()
  await expect(main).toContainText(/Totalfrom €45.*3920001/)

  await button(page, 'Arrived').click()
  await expect(main).toContainText('Arrived at 14:20')
  await button(page, 'Move').click()
  const move = page.getByRole('dialog', { name: 'Move booking' })
  await move.getByRole('textbox', { name: 'Time' }).fill('14:15')
  await button(move, 'Move').click()
  await page.getByRole('button', { name: /^Shorten to/ }).click()
  await expect(main).toContainText('14:15–15:00')
  await expect(page.locator('[data-sonner-toast]').first()).toContainText(
    /Booking moved.*14:15–15:00(?!.*past)/,
  )

  await button(page, 'Complete').click()
  const sheet = page.getByRole('dialog', { name: 'Complete the visit' })
  await expect(sheet.getByLabel(/settings/i)).toHaveValue('12 J')
  await button(sheet, 'Complete visit').click()
  await expect(sheet.getByLabel(/Final price/)).toBeFocused()
  await expectAccessible(page)
  await sheet.getByLabel(/Final price/).fill('45')
  await expect(sheet).toContainText(/To charge€45/)
  await button(sheet, 'Complete visit').click()
  await expect(sheet).toBeHidden()
  await expect(main).toContainText(/Total€45/)
  await expect(main.getByText('12 J')).toHaveCount(2)
  await expect(main.getByText('Red', { exact: true })).toHaveCount(1)
})

test('a visit that is completed before it begins has no end, and a taken next visit is named by its day', async ({
  page,
  salon,
}) => {
  await salon.setClock(`${TOMORROW}T12:30:00Z`)
  const owner = await salon.owner()
  const { id } = (await owner.post('/api/admin/bookings', guestRequest(1))).body
  await signInBrowser(page)
  await page.goto(`/admin/bookings/${id}`)
  await button(page, 'Arrived').click()
  await button(page, 'Complete').click()
  const sheet = page.getByRole('dialog', { name: 'Complete the visit' })
  await owner.post('/api/admin/bookings', guestRequest(2, { date: '2027-03-09' }))
  await sheet.getByRole('button', { name: /in 1 week/i }).click()
  await expect(sheet.getByRole('alert')).toHaveText(/^Tue,? 9 Mar · 14:00 is not free\.\s*$/)
  await button(sheet, 'Complete visit').click()
  await expect(sheet).toBeHidden()

  await page.goto('/admin/diary?view=agenda')
  await expect(page.getByRole('button', { name: /Guest 1/ })).toHaveText(/^14:00Sample Guest 1/)
  await page.goto('/admin/diary?view=day')
  await expect(page.locator('[data-entry]')).toHaveAccessibleName(/14:00\u2069 · Completed/)
  await expect(page.locator('body')).not.toContainText('14:00–14:00')
})

import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

test.use(PHONE)

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })

/** Saves, is shown what the colleague saved, and saves again. */
async function saveTwice(page, shown) {
  const notice = page.getByRole('dialog').getByRole('definition')
  await button(page, 'Save').click()
  await expect(notice.filter({ hasText: shown })).toBeInViewport()
  await button(page, 'Save').click()
  await expect(button(page, 'Save')).toBeHidden()
}

test("a second save keeps a colleague's note, treatment and hours", async ({ page, salon }) => {
  const colleague = await salon.owner()
  const { id } = (await colleague.post('/api/admin/bookings', guestRequest(1))).body
  const path = `/api/admin/bookings/${id}`
  await signInBrowser(page)
  await page.goto(`/admin/bookings/${id}`)

  await test.step('the note', async () => {
    await button(page, 'Note').click()
    await page.getByRole('textbox', { name: 'Note' }).fill('Side door')
    await colleague.put(path, { note: 'Sample allergy' })
    await saveTwice(page, 'Sample allergy')
    expect((await colleague.get(path)).body.note).toBe('Sample allergy\nSide door')
  })

  await test.step('the treatments, with both adding one', async () => {
    await button(page, 'Edit').click()
    await button(page.getByRole('dialog'), /^Skin Tightening/).click()
    await button(page, /^Adjust price/).click()
    await button(page, '15 minutes shorter').first().click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Sample Renamed')
    const treatments = [{ serviceId: FACIAL_60, price: 33 }, { serviceId: LASER_30 }]
    await colleague.put(path, { treatments, email: 'other@example.org' })
    await saveTwice(page, 'other@example.org')
    expect((await colleague.get(path)).body).toMatchObject({
      name: 'Sample Renamed',
      email: 'other@example.org',
      treatments: [{ serviceId: FACIAL_60, price: 33, duration: 45 }, { serviceId: LASER_30 }, {}],
    })
  })

  await test.step("a therapist's week", async () => {
    const week = (sunday) => [sunday, ...Array(6).fill([{ start: '10:00', end: '20:00' }])]
    await colleague.put('/api/admin/therapists/1', { shifts: week([{ start: '10:00', end: '20:00' }]) })
    await page.goto('/admin/team')
    await button(page, /^Edit/).first().click()
    await page.getByRole('textbox', { name: 'Monday, period 1: from' }).fill('12:00')
    await colleague.put('/api/admin/therapists/1', { name: 'Sample Therapist', shifts: week([]) })
    await saveTwice(page, 'Sample Therapist')
    const [{ name, shifts }] = (await colleague.get('/api/admin/therapists')).body
    expect([name, shifts[0], shifts[1][0].start]).toEqual(['Sample Therapist', [], '12:00'])
  })

  await test.step("the salon's week", async () => {
    await page.goto('/admin/settings?section=hours')
    await page.getByRole('textbox', { name: 'Monday, period 1: from' }).fill('12:00')
    const stored = async () => (await colleague.get('/api/admin/settings')).body.openingHours
    await colleague.put('/api/admin/settings', { openingHours: (await stored()).with(0, []) })
    await button(page, 'Save').click()
    await expect(page.getByRole('definition')).toContainText('Closed')
    await button(page, 'Save').click()
    await expect(button(page, 'Discard')).toBeHidden()
    expect((await stored()).slice(0, 2)).toMatchObject([[], [{ start: '12:00' }]])
  })
})

test('a request that a colleague has blocked is confirmed only after a question', async ({ page, salon }) => {
  const colleague = await salon.owner()
  await salon.visitor().post('/api/booking', guestRequest(1))
  await signInBrowser(page)
  await page.goto(`/admin/diary?date=${TOMORROW}&view=agenda`)
  await button(page, /Sample Guest 1/).tap()
  const sheet = page.getByRole('dialog', { name: 'Sample Guest 1' })
  const question = page.getByRole('dialog', { name: 'This time is not free' })
  await colleague.post('/api/admin/blocked-slots', { date: TOMORROW, time: '14:00', therapistId: 1 })

  await button(sheet, 'Confirm').tap()
  await expect(question).toContainText('This time is blocked for the therapist')
  await expectAccessible(page)
  await button(question, 'Go back').tap()
  await expect(sheet).toContainText('Pending')

  await page.reload()
  await button(page, /Sample Guest 1/).tap()
  await expect(sheet).toContainText('This time is blocked for the therapist')
  await sheet.getByRole('link', { name: 'Confirm and write' }).tap()
  await button(question, 'Confirm anyway').tap()
  await expect(sheet).toContainText('Confirmed')
  expect(page.context().pages()).toHaveLength(1)
})

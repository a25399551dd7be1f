import { addDays, toTime } from '@/lib/platform/time/dates'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const rows = (page) => page.locator('tbody').getByRole('row')

async function book(salon, n, changes = {}) {
  const { body } = await salon.visitor().post('/api/booking', guestRequest(n, changes))
  expect(body).toMatchObject({ success: true })
  return body.bookingId
}

async function chooseStatus(row, status) {
  await row.getByRole('button', { name: /^Status for/ }).click()
  await row.page().getByRole('menuitemradio', { name: status }).click()
}

test('the owner finds, confirms and changes bookings', async ({ page, salon }) => {
  const id = await book(salon, 1, { name: 'Sample Müller', extraServiceIds: [LASER_30] })
  await book(salon, 2, { date: '2027-03-01' })
  for (let n = 0; n < 25; n++) {
    const start = { date: addDays(TOMORROW, 1 + (n % 2)), time: toTime(600 + 30 * Math.floor(n / 2)) }
    await book(salon, n + 3, { service: LASER_30, ...start })
  }
  const colleague = await salon.owner()
  const stored = async () => (await colleague.get(`/api/admin/bookings/${id}`)).body
  const search = page.getByRole('searchbox')
  const row = rows(page).filter({ hasText: 'Sample Müller' })
  await signInBrowser(page)

  await test.step('a failed load can be tried again', async () => {
    await page.route('**/api/admin/bookings?*', (route) => route.fulfill({ status: 400, json: {} }))
    await page.goto('/admin/bookings')
    await expect(page.getByRole('main').getByText('Failed to fetch bookings')).toBeVisible()
    await page.unrouteAll()
    await page.getByRole('button', { name: 'Try again' }).click()
    await expect(rows(page)).toHaveCount(25)
  })

  await test.step('paging and filters', async () => {
    await page.getByRole('button', { name: 'Next page' }).click()
    await expect(rows(page)).toHaveText([/Sample Guest 2/, /Sample Müller/])
    await expectAccessible(page)
    // Only the server's clock stands in March 2027.
    await page.getByRole('button', { name: 'Today' }).click()
    await expect(page).toHaveURL('/admin/bookings?date=2027-03-01')
    await expect(rows(page)).toHaveText([/Sample Guest 2/])
    await page.getByLabel('Date').fill(TOMORROW)
    await expect(rows(page)).toHaveText([/Sample Müller/])
    await page.getByRole('button', { name: 'Cancelled' }).click()
    await page.getByRole('button', { name: 'Clear filters' }).click()
    await expect(page.getByLabel('Date')).toHaveValue('')
  })

  await test.step('search by e-mail, phone and name', async () => {
    await search.fill('GUEST17@')
    await expect(rows(page)).toHaveText([/Sample Guest 17/])
    await search.fill('0171 3920009')
    await expect(rows(page)).toHaveText([/Sample Guest 9/])
    await search.fill('mueller')
    await expect(rows(page)).toHaveText([/Sample Müller/])
  })

  await test.step('one tap confirms', async () => {
    await row.getByRole('button', { name: /^Confirm/ }).click()
    await expect(toast(page)).toContainText('Booking confirmed')
    await expect(row).toContainText('Confirmed')
    await expect(page.getByRole('navigation', { name: 'Menu' })).toContainText('26 requests are waiting')
    expect((await stored()).status).toBe('confirmed')
  })

  await test.step("an edit never overwrites a colleague's unseen", async () => {
    await row.getByRole('link', { name: /^View/ }).click()
    const visit = page.getByRole('region', { name: 'Appointment' })
    await expect(visit.getByRole('listitem')).toHaveCount(2)
    await expect(page.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:+491713920001')
    await colleague.put(`/api/admin/bookings/${id}`, { status: 'pending' })
    await page.getByRole('combobox', { name: 'Status' }).selectOption('completed')
    await page.getByRole('button', { name: 'Update status' }).click()
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Someone else changed this')
    await expect(visit).toContainText('Pending')
    await expectAccessible(page)

    await page.getByRole('button', { name: 'Update status' }).click()
    await expect(visit).toContainText('Completed')
    await page.getByRole('link', { name: 'Back to bookings' }).click()
    await expect(search).toHaveValue('mueller')
    await expect(rows(page)).toHaveText([/Completed/])
  })

  await test.step('a booking whose time has gone stays cancelled', async () => {
    await chooseStatus(row, 'Cancelled')
    await expect(row).toContainText('Cancelled')
    await book(salon, 40, { service: FACIAL_60 })
    await chooseStatus(row, 'Confirmed')
    await expect(page.getByRole('dialog')).toContainText(/This time is taken by .Sample Guest 40/)
    await page.getByRole('button', { name: 'Go back' }).click()
    await expect(row).toContainText('Cancelled')
    expect((await stored()).status).toBe('cancelled')
  })
})

test.describe('in Arabic on a phone', () => {
  test.use({ ...PHONE, locale: 'ar' })

  test('the menu leads to a request, which one tap confirms', async ({ page, salon }) => {
    const [admin, bookings] = [messages('ar', 'admin'), messages('ar', 'bookings')]
    await book(salon, 1, { name: 'ضيفة تجريبية', locale: 'ar' })
    await signInBrowser(page)
    await page.goto('/admin/bookings/999')
    await expect(page.getByText(admin.notFound.hint)).toBeVisible()

    await page.getByRole('button', { name: admin.menu.open }).tap()
    await expectAccessible(page)
    await page.getByRole('dialog').getByRole('link', { name: bookings.title }).tap()
    await expect(rows(page)).toHaveCount(1)
    await expectAccessible(page)
    await rows(page).getByRole('button', { name: bookings.confirm }).tap()
    await expect(rows(page)).toContainText(bookings.statuses.confirmed)

    await page.getByRole('link', { name: 'ضيفة تجريبية', exact: true }).tap()
    await expect(page.getByRole('region', { name: bookings.guest })).toContainText(admin.languages.ar)
    await expectAccessible(page)
  })
})

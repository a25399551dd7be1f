import { guestRequest } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const field = (page, name) => page.getByRole('textbox', { name, exact: true })

test('the owner moves the salon to the Gulf, and the log tells of it', async ({ page, salon }) => {
  const { bookingId } = (await salon.visitor().post('/api/booking', guestRequest(1, { time: '10:00' }))).body
  const colleague = await salon.owner()
  const stored = async () => (await colleague.get('/api/admin/settings')).body
  const open = (name) =>
    page
      .getByRole('navigation', { name: /^Sections/ })
      .getByRole('button', { name })
      .click()
  const save = () => page.getByRole('button', { name: 'Save', exact: true }).click()
  const saved = () => expect(page.getByRole('button', { name: 'Discard' })).toBeHidden()
  await signInBrowser(page)
  await page.goto('/admin/settings')

  await test.step('sections save on their own, and warn first', async () => {
    await field(page, 'City').fill('Dubai')
    await open('Region')
    await page.getByLabel('Time zone').selectOption({ label: 'United Arab Emirates' })
    await page.getByLabel('Currency').selectOption('AED')
    await page.getByLabel('Country for phone numbers').selectOption('AE')
    await expect(page.getByText('14:00 stays 14:00')).toBeVisible()
    await expect(page.getByText('Nothing is converted')).toBeVisible()
    await expectAccessible(page)
    await save()
    await saved()
    expect(await stored()).toMatchObject({ timeZone: 'Asia/Dubai', city: 'Berlin' })
    await open('Contact')
    await expect(field(page, 'City')).toHaveValue('Dubai')
  })

  await test.step('what is typed waits while she looks at another screen', async () => {
    await page.getByRole('link', { name: 'Services' }).click()
    await expect(page.getByRole('heading', { name: 'Services' })).toBeVisible()
    await page.getByRole('link', { name: 'Settings Not saved yet' }).click()
    await expect(field(page, 'City')).toHaveValue('Dubai')
  })

  await test.step('a refusal keeps the form and points to the field', async () => {
    await field(page, 'Instagram').fill('@sample.salon')
    await field(page, 'Phone').fill('04 5550')
    await save()
    await expect(field(page, 'Phone')).toBeFocused()
    await expect(field(page, 'Phone')).toHaveAccessibleDescription(/valid phone number/)
    await field(page, 'Phone').fill('04 555 0100')
  })

  await test.step("a colleague's edit is shown before it is replaced, and kept elsewhere", async () => {
    await colleague.put('/api/admin/settings', { city: 'Sharjah' })
    await save()
    await expect(page.getByRole('alert').filter({ hasText: 'Saving replaces it' })).toContainText('Sharjah')
    expect((await stored()).city).toBe('Sharjah')
    await colleague.put('/api/admin/settings', { street: 'Sample Road 1' })
    await save()
    await saved()
    await expect(field(page, 'Phone')).toHaveValue('+971 4 555 0100')
    await expect(field(page, 'Street and number')).toHaveValue('Sample Road 1')
  })

  await test.step('new hours list the booking outside them', async () => {
    await open('Opening hours')
    await expect(page.getByText('§ 9 ArbZG')).toBeVisible()
    await field(page, 'Monday, period 1: from').fill('12')
    await page.getByRole('button', { name: /^Monday: copy/ }).click()
    await save()
    await expect(page.getByRole('region', { name: '1 upcoming booking' })).toContainText('Sample Guest 1')
    await expectAccessible(page)
  })

  await test.step('the website shows it all at once', async () => {
    const html = await (await page.request.get('/en')).text()
    for (const text of ['Dubai', 'tel:+97145550100', 'instagram.com/sample.salon', 'AED', '12:00–20:00']) {
      expect(html).toContain(text)
    }
  })

  await test.step('the log and the history read as sentences', async () => {
    await page.getByRole('link', { name: 'Change log' }).click()
    const log = page.getByRole('main')
    await expect(log).toContainText('Opening hours (Tuesday):10:00–20:0012:00–20:00')
    await expect(log).toContainText('Time zone:Germany – BerlinUnited Arab Emirates')
    await expectAccessible(page)
    await log.getByLabel('Kind of change').selectOption('Bookings')
    await expect(log).not.toContainText('changed the settings')
    await colleague.put(`/api/admin/bookings/${bookingId}`, { status: 'cancelled' })
    await log.getByRole('link', { name: /Sample Guest 1/ }).click()
    await expect(page.getByRole('region', { name: 'History' })).toContainText('Status:PendingCancelled')
    await expect(page.getByText('10:00–11:00')).toBeVisible()
  })
})

test('an edit is unsaved until it is sent, typed back or discarded', async ({ page, salon }) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  const open = (name) =>
    page
      .getByRole('navigation', { name: /^Sections/ })
      .getByRole('button', { name })
      .click()
  const unsavedLink = page.getByRole('link', { name: 'Settings Not saved yet' })
  const warnsOnLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
  const mondayStart = field(page, 'Monday, period 1: from')
  await signInBrowser(page)
  await page.goto('/admin/settings')

  await test.step('typing the stored value again is no edit', async () => {
    await field(page, 'City').fill('Bonn')
    await expect(unsavedLink).toBeVisible()
    await expect.poll(warnsOnLeaving).toBe(true)
    await field(page, 'City').fill('Berlin')
    await expect(unsavedLink).toBeHidden()
    await expect.poll(warnsOnLeaving).toBe(false)
  })

  await test.step('an error lasts until its field changes, and blocks no other section', async () => {
    await field(page, 'Instagram').fill('no handle')
    await button('Save').click()
    await expect(field(page, 'Instagram')).toBeFocused()
    await field(page, 'Instagram').fill('still no handle')
    await expect(field(page, 'Instagram')).toHaveAttribute('aria-invalid', 'false')
    await open('Opening hours')
    await mondayStart.fill('11')
    await open('Region')
    await page.getByLabel('Currency').selectOption('AED')
    const sent = page.waitForRequest((request) => request.method() === 'PUT')
    await button('Save').click()
    expect((await sent).postDataJSON()).toEqual({ currency: 'AED', version: expect.any(Number) })
    await expect(button('Discard')).toBeHidden()
  })

  await test.step("Discard returns to what is stored, with a colleague's change", async () => {
    await page.getByRole('link', { name: 'Services' }).click()
    await expect(page.getByRole('heading', { name: 'Services' })).toBeVisible()
    await (await salon.owner()).put('/api/admin/settings', { instagram: '@sample.salon' })
    await unsavedLink.click()
    await expect(field(page, 'Instagram')).toHaveValue('still no handle')
    await expect(page.getByRole('alert').filter({ hasText: 'Saving replaces it' })).toBeVisible()
    await button('Discard').click()
    await expect(field(page, 'Instagram')).toHaveValue(/sample\.salon/)
    await open('Opening hours')
    await expect(mondayStart).toHaveValue('11:00')
    await button('Discard').click()
    await expect(mondayStart).toHaveValue('10:00')
    await expect(unsavedLink).toBeHidden()
  })
})

test.describe('on a phone, in Arabic', () => {
  test.use({ ...PHONE, locale: 'ar' })

  test('a day gets a break, and another is closed', async ({ page, salon }) => {
    const [settings, hours, admin] = ['settings', 'hours', 'admin'].map((name) => messages('ar', name))
    const monday = (text, number) => text.replace('{day}', 'الاثنين').replace('{number}', number)
    const save = () => page.getByRole('button', { name: admin.save, exact: true }).click()
    await signInBrowser(page)
    await page.goto('/admin/settings?section=hours')

    await page.getByRole('switch', { name: 'الأحد' }).click()
    await expect(page.getByText(settings.notes.sunday)).toBeHidden()
    await page.getByRole('button', { name: monday(hours.add) }).click()
    await page.keyboard.type('١٥٣٠')
    await field(page, monday(hours.end, 2)).fill('0')
    await save()
    await expect(page.getByText(hours.overlap)).toBeVisible()
    await expectAccessible(page)
    await field(page, monday(hours.end, 1)).fill('13')
    await save()
    await expect(toast(page)).toContainText(settings.saved)

    const { openingHours } = (await (await salon.owner()).get('/api/admin/settings')).body
    expect(openingHours.slice(0, 2)).toEqual([
      [],
      [
        { start: '10:00', end: '13:00' },
        { start: '15:30', end: '24:00' },
      ],
    ])
  })
})

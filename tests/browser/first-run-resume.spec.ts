import { guestRequest } from '../support/guests'
import { expect, messages, signInBrowser, test } from './fixtures'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const link = (page, name) => page.getByRole('link', { name, exact: true })

// A service worker that takes over in the middle of a test could carry a request past `page.route`.
test.use({ serviceWorkers: 'block' })
test.beforeEach(({ page }) => signInBrowser(page))

test('a skipped step keeps what was typed, and the dashboard resumes at the first open one', async ({
  page,
  browser,
  salon,
}) => {
  await page.goto('/admin/dashboard')
  await link(page, 'Continue setting up').click()
  await page.getByLabel('Salon name').fill('Dar Noor')
  await page.getByLabel('Country or state').selectOption('AE')
  await link(page, 'Skip').click()
  await expect(page).toHaveURL('/admin/welcome/hours')
  await button(page, 'Continue').press('Enter')
  await expect(page).toHaveURL('/admin/welcome/prices')
  await page.goBack()
  await expect(page.getByRole('switch', { name: 'Monday' })).toBeVisible()
  await page.goBack()
  await expect(page.getByLabel('Salon name')).toHaveValue('Dar Noor')
  await page.reload()
  await expect(page.getByLabel('Salon name')).toHaveValue('Dar Noor')
  await expect(link(page, 'Opening hours (done)')).toBeVisible()

  await page.getByLabel('Owner or company').fill('Noor Sample')
  await page.getByLabel('Street and number').fill('Sample Road 1')
  await page.getByLabel('City').fill('Dubai')
  await page.getByLabel('Phone', { exact: true }).fill('050 123 4567')
  await button(page, 'Continue').dblclick()
  await expect(page).toHaveURL('/admin/welcome/hours')
  expect((await (await salon.owner()).get('/api/admin/settings')).body).toMatchObject({
    timeZone: 'Asia/Dubai',
    currency: 'AED',
    legalRegion: 'other',
    locale: 'en',
    phone: '+971501234567',
    whatsapp: '',
  })

  const otherDevice = await browser.newPage({ baseURL: salon.url, locale: 'en-GB' })
  await signInBrowser(otherDevice)
  await otherDevice.goto('/admin/dashboard')
  await expect(otherDevice.getByRole('region', { name: 'Before going public' })).toContainText('2 of 7 done')
  await otherDevice.goto('/admin/welcome')
  await expect(otherDevice).toHaveURL('/admin/welcome/prices')
  await otherDevice.close()
})

test("a colleague's change is shown before it is replaced, and a lost reply loses nothing", async ({
  page,
  salon,
}) => {
  const owner = await salon.owner()
  await page.goto('/admin/welcome/salon')
  await button(page, 'Continue').click()
  await expect(page.getByLabel('Salon name')).toBeFocused()
  await page.getByLabel('Salon name').fill('Studio Mira')
  await owner.put('/api/admin/settings', { name: 'Studio Lea', street: 'Sample Street 1' })
  await button(page, 'Continue').press('Enter')
  await expect(page.locator('main').getByRole('status').first()).toContainText('Studio Lea')
  await expect(page.getByLabel('Salon name')).toHaveValue('Studio Mira')

  await page.route('**/api/admin/settings', async (route) => {
    if (route.request().method() !== 'PUT') return route.continue()
    await route.fetch()
    await route.abort()
  })
  await button(page, 'Continue').press('Enter')
  await expect(page.getByText('That went through')).toBeVisible()
  await expect(page.getByRole('banner')).toContainText('Studio Mira')
  await page.unroute('**/api/admin/settings')
  await button(page, 'Continue').press('Enter')
  await expect(page).toHaveURL('/admin/welcome/hours')
  expect((await owner.get('/api/admin/settings')).body).toMatchObject({
    name: 'Studio Mira',
    street: 'Sample Street 1',
    version: 3,
  })
})

test('the price list takes pasted rows, and asks about a line that is not entered', async ({ page }) => {
  const file = messages('en', 'import').file
  await page.goto('/admin/welcome/prices')
  await button(page, 'Remove samples').click()
  await button(page.getByRole('dialog'), 'Remove samples').click()
  await button(page, 'Paste or import').press('Enter')
  await button(page, file.paste).click()
  await page.getByLabel(file.pasted).fill('Category\tName\tPrice\tDuration\nNails\tManicure\t35\t45')
  await button(page, file.check).click()
  await button(page, messages('en', 'import').run.start).click()
  await expect(link(page, 'Continue')).toBeVisible()
  await button(page, 'Type').click()
  await expect(page.getByRole('region', { name: 'Nails' })).toContainText('Manicure')

  const name = page.getByRole('textbox', { name: 'Name', exact: true })
  await name.fill('Pedicure')
  await link(page, 'Continue').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(name).toHaveValue('Pedicure')
})

test('pasted rows are asked about before they are left, once even beside a typed line', async ({ page }) => {
  const file = messages('en', 'import').file
  await page.goto('/admin/welcome/hours')
  await link(page, 'Price list').click()
  await button(page, 'Keep and adjust').click()
  await button(page, 'Paste or import').click()
  await button(page, file.paste).click()
  await page.getByLabel(file.pasted).fill('Manicure\t35\t45')
  await link(page, 'Skip').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByLabel(file.pasted)).toHaveValue('Manicure\t35\t45')

  await button(page, 'Type').click()
  await page.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Pedicure')
  await page.evaluate(() => history.back())
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(1)
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click()
  await expect(page).toHaveURL('/admin/welcome/hours')
})

test('going on ticks the price list off, even if a half-typed line is discarded', async ({ page, salon }) => {
  const owner = await salon.owner()
  await page.goto('/admin/welcome/prices')
  await button(page, 'Keep and adjust').click()
  await page.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Pedicure')
  await link(page, 'Continue').click()
  await button(page.getByRole('dialog'), 'Discard').press('Enter')
  await expect(page).toHaveURL('/admin/welcome/team')
  await expect.poll(async () => (await owner.get('/api/admin/settings')).body.tickedOff).toEqual(['prices'])
})

test("a colleague's name for the first therapist is shown before it is replaced", async ({ page, salon }) => {
  const owner = await salon.owner()
  await page.goto('/admin/welcome/team')
  await page.getByLabel('Your name').fill('Mira')
  const [{ id, version }] = (await owner.get('/api/admin/therapists')).body
  await owner.put(`/api/admin/therapists/${id}`, { name: 'Lea', version })
  await button(page, 'Continue').press('Enter')
  await expect(page.locator('main').getByRole('status').first()).toContainText('Lea')
  await expect(page.getByLabel('Your name')).toHaveValue('Mira')
})

test('a new region warns about bookings only once there are any', async ({ page, salon }) => {
  const main = page.locator('main')
  await page.goto('/admin/welcome/salon')
  await page.getByLabel('Country or state').selectOption('AE')
  await expect(main).toContainText('in the price list becomes')
  await expect(main).not.toContainText(/existing bookings|Every booking/)

  await salon.visitor().post('/api/booking', guestRequest())
  await page.reload()
  await expect(main).toContainText('in existing bookings too')
  await expect(main).toContainText('14:00 stays 14:00')
})

test('the last step and the dashboard say which starter data guests are still offered', async ({ page }) => {
  const samples = page.getByRole('link', { name: '16 samples' })
  const discounts = page.getByRole('link', { name: 'up to 40%' })
  for (const path of ['/admin/welcome/test-booking', '/admin/dashboard']) {
    await page.goto(path)
    await expect(samples).toBeVisible()
    await expect(discounts).toBeVisible()
  }
  await discounts.click()
  await button(page, 'Publish').click()
  await expect(page).toHaveURL('/admin/welcome/test-booking')
  await expect(samples).toBeVisible()
  await expect(discounts).toBeHidden()
})

test('a phone shows the sample week, and why a field is refused, without scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto('/admin/welcome/hours')
  await expect(page.getByText('Friday closed and Sunday open')).toBeInViewport()

  await page.goto('/admin/welcome/salon')
  await page.getByLabel('Salon name').fill('Studio Mira')
  await page.getByLabel('Phone', { exact: true }).fill('12')
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }))
  await button(page, 'Continue').click()
  const bar = await page.locator('[data-step-bar]').boundingBox()
  const reason = page.locator('main').getByText('valid phone number')
  await expect
    .poll(() => reason.evaluate((element) => element.getBoundingClientRect().bottom))
    .toBeLessThanOrEqual(bar.y)
})

test('a phone shows the promised discounts before the site can be published', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto('/admin/welcome/look')
  await expect(page.getByRole('switch')).toBeInViewport()
})

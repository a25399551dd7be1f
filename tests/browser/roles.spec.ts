import { multipart } from '../support/accounts'
import { FACIAL_60, guestRequest, LASER_60 } from '../support/guests'
import { OWNER } from '../support/owner'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const COLLEAGUE = { ...OWNER, username: 'colleague@example.org' }
const button = (scope, name) => scope.getByRole('button', { name, exact: true })

test.describe('a therapist', () => {
  test.use(PHONE)

  test('opens on her own day, completes and rebooks, and is offered nothing that is refused', async ({
    page,
    salon,
  }) => {
    const owner = await salon.owner()
    await owner.post('/api/admin/therapists', { name: 'Sample Colleague' })
    for (const therapistId of [1, 2]) {
      const request = guestRequest(therapistId, { date: '2027-03-01', time: '12:00', service: LASER_60 })
      await salon.visitor().post('/api/booking', { ...request, therapistId })
    }
    await owner.post(
      '/api/admin/users/create',
      multipart({ ...COLLEAGUE, role: 'therapist', therapistId: 1 }),
    )
    const refused = []
    page.on('response', (reply) => [403, 404].includes(reply.status()) && refused.push(reply.url()))
    await signInBrowser(page, COLLEAGUE)

    const deskWork = /^(Confirm|Cancel|Move|Edit|Update status|Add client|Waiting list|Repeat|Start)\b/
    for (const path of ['/diary', '/bookings?status=pending', '/bookings/1', '/clients', '/clients/1', '']) {
      await page.goto(`/admin${path}`, { waitUntil: 'networkidle' })
      await expect(page.locator('main')).toContainText('Sample Guest 1')
      await expect(page.locator('main')).not.toContainText(/Guest 2|Colleague|392|guest1@/)
      await expect(page.getByRole('button', { name: deskWork })).toHaveCount(0)
    }
    await expectAccessible(page)

    await page.getByRole('button', { name: /^Arrived/ }).tap()
    await page.getByRole('button', { name: /^Complete/ }).tap()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel(messages('en', 'consent').notes.area).fill('Legs')
    await dialog.getByRole('button', { name: /6 weeks/ }).tap()
    await expect(dialog).toContainText('12 Apr')
    await button(dialog, messages('en', 'desk').complete.submit).tap()
    await expect(dialog).toBeHidden()

    expect((await owner.get('/api/admin/bookings?clientId=1')).body).toMatchObject([
      { date: '2027-04-12', therapistId: 1 },
      { status: 'completed' },
    ])
    expect(refused).toEqual([])
  })

  test("leaves a colleague's line alone, and gets no link to a colleague's visit", async ({
    page,
    salon,
  }) => {
    const owner = await salon.owner()
    await owner.post('/api/admin/therapists', { name: 'Sample Colleague' })
    await owner.post(
      '/api/admin/users/create',
      multipart({ ...COLLEAGUE, role: 'therapist', therapistId: 1 }),
    )
    const treatments = [
      { serviceId: LASER_60, therapistId: 1 },
      { serviceId: FACIAL_60, therapistId: 2 },
    ]
    await owner.post('/api/admin/bookings', guestRequest(1, { date: '2027-02-02', therapistId: 2 }))
    await owner.put('/api/admin/bookings/1/treatment-note', { area: 'Chin' })
    const shared = { clientId: 1, date: '2027-03-01', time: '12:00', treatments }
    expect((await owner.post('/api/admin/bookings', shared)).status).toBe(201)
    await signInBrowser(page, COLLEAGUE)

    await page.goto('/admin/clients/1')
    await expect(page.getByText('Chin', { exact: true })).toBeVisible()
    await expect(page.locator('a[href="/admin/bookings/1"]')).toHaveCount(0)

    const t = messages('en', 'desk')
    await page.goto('/admin/dashboard')
    await page.getByRole('button', { name: /^Arrived/ }).tap()
    await page.getByRole('button', { name: /^Complete/ }).tap()
    const dialog = page.getByRole('dialog')
    await button(dialog, t.lines.title).tap()
    await expect(dialog.getByRole('button', { name: /^Remove/ })).toHaveCount(1)
    await dialog.getByRole('button', { name: /6 weeks/ }).tap()
    await expect(dialog).toContainText('12 Apr')
    await button(dialog, t.complete.submit).tap()
    await expect(dialog).toBeHidden()
    expect((await owner.get('/api/admin/bookings?date=2027-04-12')).body).toMatchObject([
      { treatments: [{ serviceId: LASER_60, therapistId: 1 }] },
    ])
  })
})

test.describe('a shared screen', () => {
  const cover = (page) => page.getByRole('dialog', { name: 'Locked' })
  const statusOf = async (page) => (await page.request.get('/api/auth/me')).status()

  async function unlock(page, password = OWNER.password) {
    await cover(page).getByRole('textbox', { name: 'Password' }).fill(password)
    await page.keyboard.press('Enter')
  }

  test.beforeEach(async ({ page, salon }) => {
    await salon.visitor().post('/api/booking', guestRequest(1))
    await page.clock.install()
    await signInBrowser(page)
    await page.goto('/admin/profile')
    await page.getByLabel('Lock this device').selectOption('5')
    await expect(button(page, 'Lock now')).toBeVisible()
  })

  test('locks as it wakes, hides everything, and gives the open form back', async ({ page }) => {
    await page.goto('/admin/bookings/1')
    await button(page, 'Note').click()
    const note = page.locator('textarea')
    await note.fill('Half a thought')
    // No timer has run when a sleeping device is first touched.
    await page.clock.pauseAt(Date.now() + 60_000)
    await page.clock.setSystemTime(Date.now() + 600_000)
    await page.keyboard.press('x')
    await page.clock.resume()

    await expect(cover(page)).toBeVisible()
    await expect.poll(() => statusOf(page)).toBe(423)
    expect(await page.locator('body').innerText()).not.toMatch(/Guest|thought/)
    for (const key of ['Escape', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key)
    await expect(cover(page).locator(':focus')).toHaveCount(1)
    await expectAccessible(page)
    await unlock(page, 'not her password')
    await expect(cover(page)).toContainText('This password is wrong.')

    await unlock(page)
    await expect(note).toBeFocused()
    await expect(note).toHaveValue('Half a thought')
    await button(page.getByRole('dialog'), 'Save').click()
    await expect(page.locator('main')).toContainText('Half a thought')
  })

  test('stays open while another tab is used, and locked after a reload until a colleague signs in', async ({
    page,
    context,
    salon,
  }) => {
    await (await salon.owner()).post('/api/admin/users/create', multipart(COLLEAGUE))
    await page.goto('/admin/diary')
    const other = await context.newPage()
    await other.goto('/admin/clients')
    await expect(other.locator('main')).toContainText('Sample Guest 1')
    for (const x of [400, 500]) {
      await page.clock.fastForward('03:00')
      await other.mouse.move(x, 10)
    }
    expect(await statusOf(page)).toBe(200)
    await expect(cover(page)).toBeHidden()

    await page.clock.fastForward('05:01')
    await expect(cover(other)).toBeVisible()
    await expect.poll(() => statusOf(page)).toBe(423)
    await page.reload()
    await unlock(page)
    await expect(page).toHaveURL('/admin/diary')
    await expect(other.getByText('Sample Guest 1').first()).toBeVisible()

    await page.clock.fastForward('05:01')
    await button(cover(other), 'Sign in as someone else').click()
    await expect(page).toHaveURL(/login/)
    await signInBrowser(page, COLLEAGUE)
    await page.goto('/admin/profile')
    await expect(page.getByLabel('Lock this device')).toHaveValue('5')
  })

  test('leaves the locked page that was still loading when another tab signed out', async ({
    page,
    context,
  }) => {
    await button(page, 'Lock now').click()
    await expect.poll(() => statusOf(page)).toBe(423)
    const other = await context.newPage()
    let loadScripts
    const signedOut = new Promise((resolve) => (loadScripts = resolve))
    await other.route('**/_next/static/**/*.js', (script) => signedOut.then(() => script.continue()))
    await other.goto('/admin/handover', { waitUntil: 'commit' })
    await button(cover(page), 'Sign in as someone else').click()
    await expect(page).toHaveURL(/login/)
    loadScripts()
    await expect(other).toHaveURL(/login/)
  })
})

import { guestRequest } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const region = (page, name) => page.getByRole('region', { name, exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })

test.beforeEach(async ({ page, salon }) => {
  const guest = salon.visitor()
  await guest.post('/api/booking', guestRequest(1, { name: 'Sample Müller', time: '10:00' }))
  await guest.post('/api/booking', guestRequest(1, { name: 'Müller', time: '12:00' }))
  await guest.post('/api/booking', guestRequest(2, { name: 'İpek Yılmaz' }))
  await signInBrowser(page)
})

test('a known number is pointed out, and a merge into a member gives her discount and keeps old links', async ({
  page,
  salon,
}) => {
  const dialog = page.getByRole('dialog')
  await (await salon.owner()).post('/api/admin/memberships', { clientId: 1, type: 'gold' })
  await page.goto('/admin/clients')
  await button(page, 'Add client').click()
  await dialog.getByLabel('Phone', { exact: true }).fill('01713920001')
  await expect(dialog).toContainText('+49 171 3920001 · Germany')
  await button(dialog, 'Open: Sample Müller').click()

  await button(page, 'Merge').click()
  await expect(dialog.getByRole('switch', { name: /member discount of 40%/ })).toBeChecked()
  await expect(dialog).toContainText('This affects 1 booking.')
  await button(dialog, 'Merge').click()
  await expect(region(page, 'Upcoming visits').getByText('40% off')).toHaveCount(1)

  await page.goto('/admin/clients/2')
  await expect(page).toHaveURL('/admin/clients/1')
})

test('the owner finds, corrects and merges a client, then grants and revokes a card', async ({
  page,
  salon,
}) => {
  const dialog = page.getByRole('dialog')
  const colleague = await salon.owner()

  await test.step('search', async () => {
    await page.goto('/admin/clients')
    await page.getByRole('searchbox').fill('mueller')
    await expect(page.getByRole('table').getByRole('link')).toHaveText(['Müller', 'Sample Müller'])
    await expectAccessible(page)
    await page.getByRole('link', { name: 'Müller', exact: true }).click()
  })

  await test.step('an edit meets that of a colleague', async () => {
    await button(page, 'Edit notes').click()
    await expect(dialog.getByLabel('Notes')).toBeFocused()
    await dialog.getByLabel('Notes').fill('Likes tea')
    await colleague.put('/api/admin/clients/2', { email: 'corrected@example.org' })
    await button(dialog, 'Save').click()
    await expect(dialog.getByRole('status')).toContainText(/Email:.*corrected@example.org/)
    await button(dialog, 'Save').click()
    await expect(region(page, 'Notes')).toContainText('Likes tea')
    await expect(region(page, 'Contact')).toContainText('corrected@example.org')
  })

  await test.step('merge', async () => {
    await button(page, 'Merge').click()
    await dialog.getByRole('radio', { name: /^Sample Müller/ }).check()
    await expect(region(page, 'What will be kept')).toContainText(/NameSample Müller.*Likes tea/)
    await expectAccessible(page)
    const notFound = []
    page.on('response', (reply) => reply.status() === 404 && notFound.push(reply.url()))
    await button(dialog, 'Merge').click()
    await expect(page).toHaveURL('/admin/clients/1')
    await expect(region(page, 'Upcoming visits').getByRole('listitem')).toHaveCount(2)
    await expect(region(page, 'Contact')).toContainText(/Also known as.*corrected@example.org/)
    expect(notFound).toEqual([])
  })

  await test.step('grant', async () => {
    await colleague.post('/api/admin/memberships', { clientId: 3, type: 'silver' })
    await button(page, 'Grant').click()
    await expect(dialog).toContainText('This affects 2 bookings.')
    await dialog.getByLabel('Number').fill('1001')
    await button(dialog, 'Grant').click()
    await expect(dialog.getByLabel('Number')).toHaveAccessibleDescription(/already been given out/)
    await dialog.getByLabel('Number').clear()
    await button(dialog, 'Grant').click()
    await expect(region(page, 'Membership')).toContainText(/Gold.*1002/)
    await expect(region(page, 'Upcoming visits').getByText('40% off')).toHaveCount(2)
    await expectAccessible(page)
  })

  await test.step('revoke', async () => {
    await page.getByRole('link', { name: 'Memberships' }).click()
    await page.getByRole('button', { name: /^Revoke .*Müller/ }).click()
    await dialog.getByRole('switch').click()
    await button(dialog, 'Revoke').click()
    await expect(page.getByRole('table').getByRole('link')).toHaveText(['İpek Yılmaz'])
    const { body } = await colleague.get('/api/admin/clients/1/visits?when=upcoming')
    expect(body.map(({ discountPercent }) => discountPercent)).toEqual([0, 0])
  })
})

test("a save loads every query again, but does not wait for the menu's badges", async ({ page, salon }) => {
  const badge = '**/api/admin/messages?*'
  await Promise.all([page.waitForResponse(badge), page.goto('/admin/clients/3')])
  await expect(region(page, 'Upcoming visits').getByRole('listitem')).toHaveCount(1)
  await salon.visitor().post('/api/booking', guestRequest(2, { name: 'İpek Yılmaz', time: '16:00' }))
  await page.route(badge, () => {})

  await button(page, 'Edit notes').click()
  await page.getByRole('dialog').getByLabel('Notes').fill('Likes tea')
  await Promise.all([page.waitForRequest(badge), button(page, 'Save').click()])
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(region(page, 'Upcoming visits').getByRole('listitem')).toHaveCount(2)
})

test.describe('on a phone, in Arabic', () => {
  test.use(PHONE)

  test('relatives are kept apart, and a new client gets a card', async ({ page, salon, context }) => {
    const [clients, memberships, common, admin] = ['clients', 'memberships', 'common', 'admin'].map((name) =>
      messages('ar', name),
    )
    const dialog = page.getByRole('dialog')
    await context.addCookies([{ name: 'i18nextLng', value: 'ar', url: salon.url }])

    await page.goto('/admin/clients?view=duplicates')
    await button(page, clients.distinct.action).click()
    await button(dialog, clients.distinct.confirm).click()
    await expect(page.getByText(clients.duplicates.empty)).toBeVisible()

    await button(page, clients.add).click()
    await dialog.getByLabel(common.name).fill('عميلة تجريبية')
    await dialog.getByLabel(common.phone).fill('٠١٧١٣٩٢٠٠١٢')
    await button(dialog, admin.save).click()
    await expect(page.getByRole('link', { name: admin.call })).toHaveAttribute('href', 'tel:+491713920012')
    await expectAccessible(page)

    await page.goto('/admin/memberships')
    await button(page, memberships.grant.title).click()
    await dialog.getByRole('searchbox').fill('3920012')
    await expect(dialog.getByRole('listitem')).toHaveCount(1)
    await dialog.getByRole('button', { name: /^عميلة تجريبية/ }).click()
    await dialog.getByRole('radio', { name: memberships.tiers.silver }).check()
    await expectAccessible(page)
    await button(dialog, memberships.grant.action).click()
    await expect(page.getByRole('row', { name: /عميلة تجريبية/ })).toContainText(memberships.tiers.silver)
  })
})

import { editUser, multipart, NEW_PASSWORD, portrait, STAFF, statusOf } from '../support/accounts'
import { signIn } from '../support/caller'
import { OWNER } from '../support/owner'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const press = (scope, name) => scope.getByRole('button', { name }).click()

async function choosePicture(scope, mimeType = 'image/png') {
  await scope.locator('input[type=file]').setInputFiles({ name: 'me', mimeType, buffer: await portrait() })
}

async function typePassword(scope, password, confirmation = password) {
  await scope.getByLabel(/^(New p|P)assword/).fill(password)
  await scope.getByLabel('Confirm password').fill(confirmation)
}

test('an admin creates, edits and deletes a user', async ({ page, salon }) => {
  await signInBrowser(page)
  await page.goto('/admin/users')
  const dialog = page.getByRole('dialog')
  const row = (username) => page.getByRole('row').filter({ hasText: username })
  await expect(row(OWNER.username)).toContainText('You')
  await expect(row(OWNER.username).getByRole('button')).toHaveAccessibleName(/^Edit/)

  await test.step('create', async () => {
    await press(page, 'Add user')
    await press(dialog, 'Create user')
    await expect(dialog.getByRole('alert')).toHaveText([
      'Username must be at least 3 characters.',
      'Password must be at least 6 characters.',
    ])
    await choosePicture(dialog, 'application/pdf')
    await expect(dialog).toContainText('Please upload an image file')
    await choosePicture(dialog)
    await dialog.getByLabel('Username').fill(OWNER.username)
    await typePassword(dialog, NEW_PASSWORD)
    await press(dialog, 'Create user')
    await expect(dialog.getByLabel('Username')).toHaveAccessibleDescription(/already taken/)
    await expectAccessible(page)
    await dialog.getByLabel('Username').fill(STAFF)
    await press(dialog, 'Create user')
    await expect(row(STAFF).getByRole('cell', { name: 'Staff', exact: true })).toBeVisible()
    await expect(row(STAFF).locator('img')).toBeVisible()
  })

  await test.step('edit, while a colleague does too', async () => {
    await press(row(STAFF), /^Edit/)
    await dialog.getByRole('switch', { name: 'Administrator' }).click()
    await press(dialog, 'Remove picture')
    await editUser(await salon.owner(), { userId: 2, username: STAFF, firstName: 'Sample' })
    await press(dialog, 'Save')
    await expect(toast(page)).toContainText('Someone else changed this')
    await expect(dialog.getByRole('definition')).toHaveText('emptySample')
    await expect(dialog.getByLabel('First name')).toHaveValue('Sample')
    const update = page.waitForRequest('**/api/admin/users/update')
    await press(dialog, 'Save')
    expect((await update).postData()).toMatch(/name="isAdmin"\s+true/)
    await expect(row(STAFF)).toContainText('SampleAdmin')
    await expect(row(STAFF).locator('img')).toHaveCount(0)
    await expectAccessible(page)
  })

  await test.step('delete', async () => {
    await press(row(STAFF), /^Delete/)
    await expect(dialog).toContainText(STAFF)
    await press(dialog, 'Delete user')
    await expect(toast(page)).toHaveText('User deleted successfully')
    await expect(page.getByRole('row')).toHaveCount(2)
    await expect(page.getByRole('main')).toBeFocused()
  })
})

test('the profile, an hour after signing in', async ({ page, salon }) => {
  await signInBrowser(page)
  const elsewhere = await salon.owner()
  await salon.restart('2027-03-01T09:00:00Z')
  await page.goto('/admin/profile')
  const signIns = page.getByRole('region', { name: 'Where you are signed in' }).getByRole('listitem')
  await expect(signIns).toHaveText([/This device/, /Unknown device/])
  await expect(page.getByRole('region', { name: 'Account' })).toContainText(
    'AdministratorAccount statusActive',
  )

  await page.getByLabel('First name').fill('Sample')
  await choosePicture(page)
  await typePassword(page, NEW_PASSWORD, 'another')
  await press(page, 'Save')
  await expect(page.getByLabel('Confirm password')).toHaveAccessibleDescription("Passwords don't match")
  await typePassword(page, NEW_PASSWORD)
  await page.getByLabel('Current password').fill(OWNER.password)
  await expectAccessible(page)
  await press(page, 'Save')
  await expect(toast(page)).toContainText('Password changed · Picture updated')
  await expect(page.getByLabel('New password')).toBeEmpty()
  await expect(page.getByLabel('Current password')).toBeHidden()
  await expect(page.getByRole('complementary')).toContainText('Sample')
  const menuPicture = page.getByRole('complementary').locator('img[src^="/api/images"]')
  await expect(menuPicture).toBeVisible()
  await expect(signIns).toHaveCount(1)
  expect(await statusOf(elsewhere)).toBe(401)

  await press(page, 'Remove picture')
  await press(page, 'Save')
  await expect(toast(page)).toContainText('Picture removed')
  await expect(menuPicture).toHaveCount(0)

  await press(page, 'Sign out everywhere')
  await press(page.getByRole('dialog'), 'Sign out everywhere')
  await expect(page).toHaveURL('/admin/login')
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] })

  test('an admin signs a colleague out everywhere', async ({ page, salon }) => {
    const owner = await salon.owner()
    const her = { ...OWNER, username: STAFF }
    await owner.post('/api/admin/users/create', multipart(her))
    const phone = await signIn(salon.visitor(), her)
    await signInBrowser(page)
    await page.goto('/admin/users')
    await press(page, /^Sign out .* everywhere/)
    await expectAccessible(page)
    expect(await statusOf(phone)).toBe(200)
    await press(page.getByRole('dialog'), 'Sign out everywhere')
    await expect(toast(page)).toContainText('The account is signed out everywhere')
    expect(await statusOf(phone)).toBe(401)
  })

  test('staff get back in with a link, and see only what is theirs', async ({ page, salon, context }) => {
    const owner = await salon.owner()
    await owner.post('/api/admin/users/create', multipart({ ...OWNER, username: STAFF }))
    await page.goto('/forgot-password')
    await expect(page.getByRole('main')).toContainText('Ask an administrator')
    await expectAccessible(page)

    await signInBrowser(page)
    await page.goto('/admin/users')
    await press(page, /^Password link/)
    await press(page, 'Create link')
    await press(page, 'Copy link')
    await expect(page.getByRole('button', { name: 'Copied' })).toBeFocused()
    const link = await page.evaluate(() => navigator.clipboard.readText())
    const shared = new URL(await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href'))
    expect(shared.searchParams.get('text')).toContain(link)
    await expectAccessible(page)

    await context.clearCookies()
    await page.goto(link)
    await expect(page.getByLabel('Username')).toHaveValue(STAFF)
    await expect(page.getByRole('button', { name: 'Save and sign in' })).toBeEnabled()
    await typePassword(page, NEW_PASSWORD)
    await expectAccessible(page)
    await press(page, 'Save and sign in')
    await press(page, 'Open menu')
    await expect(page.getByRole('link', { name: 'Profile' })).toBeVisible()
    await expect(page.getByRole('link', { name: 'Users' })).toHaveCount(0)
    await page.getByRole('link', { name: 'Profile' }).click()
    await expect(page.getByRole('region', { name: 'Account' })).toContainText('Account typeStaff')

    await page.goto('/admin/users')
    await expect(page.getByRole('heading', { name: 'For administrators only' })).toBeVisible()
    await page.goto(link)
    await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible()
    await page.getByRole('link', { name: 'Ask for a new link' }).click()
    await expect(page.getByRole('heading', { name: 'Forgot your password?' })).toBeVisible()
  })
})

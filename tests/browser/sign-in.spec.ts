import { createCaller } from '../support/caller'
import { OWNER } from '../support/owner'
import { expect, expectAccessible, messages, test } from './fixtures'

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const password = (page) => page.getByLabel(/^Password/)
const authState = (page) => page.evaluate(() => localStorage.getItem('authState'))

async function submitLogin(page, account = OWNER) {
  await page.getByLabel('Username').fill(account.username)
  await password(page).fill(account.password)
  await page.getByRole('button', { name: 'Sign in' }).click()
}

test.describe('a salon without an admin', () => {
  test.use({ serverEnv: { ADMIN_USERNAME: '', ADMIN_PASSWORD: '' } })

  test('the one-time link creates the owner, once', async ({ page, salon }) => {
    const findLink = () => /\/admin\/setup\?token=\S+/.exec(salon.output())?.[0]
    await expect.poll(findLink).toBeTruthy()
    await page.goto(findLink())
    const create = page.getByRole('button', { name: 'Create account' })
    await page.getByLabel('First name').fill('Sample')
    await page.getByLabel('Username').fill(OWNER.username)
    await password(page).fill('password')
    await create.click()
    await expect(page.getByLabel('Confirm password')).toHaveAccessibleDescription("Passwords don't match")

    await page.getByLabel('Confirm password').fill('password')
    await create.click()
    await expect(password(page)).toHaveAccessibleDescription(/too common/)
    await expect(password(page)).toBeFocused()
    await expectAccessible(page)

    await password(page).fill(OWNER.password)
    await expect(password(page)).toHaveAccessibleDescription('Strong')
    await page.getByLabel('Confirm password').fill(OWNER.password)
    await create.click()
    await expect(page).toHaveURL('/admin/welcome/salon')
    await page.getByRole('link', { name: 'Later' }).click()
    await expect(page.getByRole('complementary')).toContainText(`Sample${OWNER.username}`)

    await page.goto(findLink())
    await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible()
  })
})

test('signing in and out', async ({ page, salon, context, browser }) => {
  const asked = '/admin/bookings?status=pending'
  const login = `/admin/login?from=${encodeURIComponent(asked)}`

  await test.step('without its script, the form keeps the password out of the address', async () => {
    const bare = await browser.newPage({ javaScriptEnabled: false, locale: 'en' })
    await bare.goto(`${salon.url}/admin/login`)
    await expect(bare.getByRole('button', { name: 'Sign in' })).toBeDisabled()
    await expect(bare.locator('form')).toHaveAttribute('method', 'post')
    await bare.close()
  })

  await test.step('a visitor is sent to the login, where mistakes are named', async () => {
    await page.goto(asked)
    await expect(page).toHaveURL(login)
    await page.getByRole('button', { name: 'Sign in' }).click()
    await expect(page.getByText('Please fill this in.')).toHaveCount(2)
    await submitLogin(page, { ...OWNER, password: 'not the one' })
    await expect(page.getByRole('main').getByRole('alert')).toHaveText('The username or password is wrong.')
    await page.getByRole('button', { name: 'Show password' }).click()
    await expect(password(page)).toHaveAttribute('type', 'text')
    await expect(password(page)).toHaveValue('not the one')
    await expectAccessible(page)
  })

  await test.step('she returns to the page that she asked for', async () => {
    await submitLogin(page)
    await expect(toast(page)).toHaveText('Login successful')
    await expect(page).toHaveURL(asked)
    await page.getByRole('button', { name: 'Collapse sidebar' }).click()
    expect(await authState(page)).not.toBeNull()
  })

  await test.step('signed in, the login leads straight on, and the sidebar is as she left it', async () => {
    await page.goto(`/admin/login?callbackUrl=${encodeURIComponent(`${salon.url}/admin/nowhere`)}`)
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeAttached()
    const missing = await page.request.get('/admin/nowhere', { headers: { 'accept-language': 'en' } })
    expect(missing.status()).toBe(404)
    expect(await missing.text()).toContain('<html lang="en" dir="ltr"')
    await page.getByRole('button', { name: 'Expand sidebar' }).click()
  })

  await test.step('a failed sign-out says so and leaves her signed in', async () => {
    await page.route('**/api/auth/logout', (route) => route.abort(), { times: 3 })
    await page.getByRole('button', { name: 'Sign out' }).click()
    await expect(toast(page)).toContainText('Failed to log out')
    await page.getByRole('link', { name: 'Bookings' }).click()
    await expect(page.getByText('No bookings yet')).toBeVisible()
  })

  await test.step('a revoked sign-in leads to the login', async () => {
    const cookies = new Map((await context.cookies()).map(({ name, value }) => [name, value]))
    await createCaller((path, init) => fetch(salon.url + path, init), { cookies }).post('/api/auth/logout')
    await page.getByRole('button', { name: 'Pending' }).click()
    await expect(page).toHaveURL(login)
    expect(await authState(page)).toBeNull()
    await submitLogin(page)
  })

  await test.step('once her cookie is gone, a menu entry leads to the login and on to its screen', async () => {
    await expect(page.getByRole('heading', { name: 'Bookings', level: 1 })).toBeVisible()
    // A call in the background would meet a 401, and lead to the login before the click does.
    await page.route('**/api/admin/**', () => undefined)
    await context.clearCookies()
    await page.getByRole('link', { name: 'Categories' }).click()
    await expect(page.getByLabel('Username')).toBeVisible()
    await page.unroute('**/api/admin/**')
    await submitLogin(page)
    await expect(toast(page)).toHaveText('Login successful')
    await expect(page).toHaveURL('/admin/categories')
  })

  await test.step('signing out ends the sign-in', async () => {
    await page.getByRole('button', { name: 'Sign out' }).click()
    await expect(toast(page)).toHaveText('Logged out successfully')
    await expect(page).toHaveURL('/admin/login')
    expect(await authState(page)).toBeNull()
    expect((await page.request.get('/api/auth/me')).status()).toBe(401)
  })

  await test.step('another language keeps what she has typed', async () => {
    await page.getByLabel('Username').fill(OWNER.username)
    await page.getByRole('button', { name: 'Language' }).click()
    await page.getByRole('menuitemradio', { name: 'العربية' }).click()
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl')
    await expect(page.getByLabel(messages('ar', 'auth').username)).toHaveValue(OWNER.username)
  })
})

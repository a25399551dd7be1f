import { TOTP } from 'otpauth'
import { OWNER } from '../support/owner'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

test.use(PHONE)

test('the owner sets up codes, and signs in with a recovery code', async ({ page, context }) => {
  const dialog = page.getByRole('dialog')
  await signInBrowser(page)
  await page.goto('/admin/profile')
  await page.getByRole('button', { name: 'Set up codes' }).click()
  await dialog.getByRole('textbox', { name: 'Current password' }).fill(OWNER.password)
  const begun = page.waitForResponse('**/second-factor')
  await dialog.getByRole('button', { name: 'Continue' }).click()
  const app = new TOTP({ secret: (await (await begun).json()).secret })
  const [{ createdAt }] = await (await page.request.get('/api/admin/profile/sign-ins')).json()
  await dialog
    .getByLabel('Code from the app')
    .fill(app.generate({ timestamp: Date.parse(createdAt) + 30_000 }))
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Switch on' }).click()
  const recoveryCode = await dialog.getByRole('listitem').first().innerText()
  await dialog.getByRole('button', { name: 'I have saved them' }).click()

  await context.clearCookies()
  await page.reload()
  await page.getByLabel('Username').fill(OWNER.username)
  await page.getByRole('textbox', { name: 'Password' }).fill(OWNER.password)
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Code')).toBeFocused()
  await page.getByLabel('Code').fill('000')
  await page.keyboard.press('Enter')
  await expect(page.getByText('This code is wrong or already used.')).toBeVisible()
  await page.getByLabel('Code').fill(recoveryCode)
  await page.keyboard.press('Enter')
  await expect(page.getByText('9 recovery codes are left.')).toBeVisible()
})

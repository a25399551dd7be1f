import { guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { OWNER } from '../support/owner'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const arabic = messages('ar', 'signing')

async function unlock(page, password = OWNER.password) {
  await button(page, 'For the team: continue').click()
  await page.getByLabel(/^Password/).fill(password)
  await button(page, 'Unlock').click()
}

test.use(PHONE)

test('the diary’s flag leads to a consent signed in her language, which prints', async ({ page, salon }) => {
  const owner = await salon.owner()
  await salon.visitor().post('/api/booking', guestRequest(1, { service: LASER_60, locale: 'ar' }))
  await signInBrowser(page)
  const signing = page.locator('main > [lang=ar]')

  await test.step('from the flag to the form', async () => {
    await page.goto(`/admin/diary?date=${TOMORROW}`)
    await page.getByRole('button', { name: /Consultation missing/ }).click()
    await button(page, 'Record consultation').click()
    await page.getByLabel('Device', { exact: false }).first().fill('Sample Diode 808')
    await button(page, 'Hand over to sign').click()
  })

  await test.step('she sees her form and nothing else', async () => {
    await expect(signing).toHaveAttribute('dir', 'rtl')
    await expect(signing.getByRole('heading', { level: 1 })).toHaveText(arabic.title)
    await button(signing, arabic.agree).click()
    await expect(signing.getByRole('alert')).toHaveText(arabic.missing)
    await expectAccessible(page)
  })

  await test.step('a text that changed meanwhile is read and signed again', async () => {
    const { text } = (await owner.get('/api/admin/consent-form')).body
    await owner.put('/api/admin/consent-form', { text: { ...text, ar: 'نص تجريبي جديد' } })
    await button(signing, arabic.typeInstead).press('Enter')
    await signing.getByLabel(arabic.typedName).fill('Sample Guest')
    await page.keyboard.press('Enter')
    await expect(signing.getByRole('status')).toHaveText(arabic.changed)

    await signing.getByRole('img', { name: arabic.pad }).hover({ position: { x: 40, y: 90 } })
    const { x, y } = await signing.getByRole('img', { name: arabic.pad }).boundingBox()
    await page.mouse.down()
    await page.mouse.move(x + 240, y + 40, { steps: 8 })
    await page.mouse.up()
    await button(signing, arabic.agree).click()
    await expect(page.getByText(arabic.handBack)).toBeVisible()
    await unlock(page)
  })

  await test.step('a treatment note', async () => {
    await page.getByRole('button', { name: /Sample Guest 1/ }).click()
    await button(page, 'Add treatment note').click()
    await page.getByLabel('Device settings').fill('Level 4')
    await button(page, 'Save').click()
    await expect(button(page, 'Edit treatment note')).toBeVisible()
    await expect(button(page, 'Record consultation')).toBeHidden()
  })

  await test.step('the next record starts with her device, and this one prints', async () => {
    await page.goto('/admin/clients/1')
    await expect(page.getByRole('region', { name: 'Treatment notes' })).toContainText('Level 4')
    await button(page, 'Record consultation').click()
    await page.getByRole('dialog').getByText('Laser Hair Removal').click()
    await expect(page.getByLabel('Device').first()).toHaveValue('Sample Diode 808')
    await page.reload()
    await page.getByRole('link', { name: /Signed/ }).click()
    await page.emulateMedia({ media: 'print' })
    await expect(page.getByRole('article')).toContainText(/Sample Diode 808.*نص تجريبي جديد/)
    await expect(page.getByRole('img', { name: 'The client’s signature' })).toBeVisible()
    await expect(page.getByRole('button')).toHaveCount(0)
  })
})

test('a handed-over device shows nobody else until the team unlocks it', async ({ page, context, salon }) => {
  for (const n of [1, 2])
    await salon.visitor().post('/api/booking', guestRequest(n, { time: `1${n}:00`, locale: 'en' }))
  await signInBrowser(page)
  const secondTab = await context.newPage()
  await secondTab.goto('/admin/clients')
  await expect(secondTab.getByRole('link', { name: /Sample Guest 2/ })).toBeVisible()
  await page.goto('/admin/clients')
  await page.getByRole('link', { name: /Sample Guest 1/ }).click()
  await button(page, 'Record consultation').click()
  await page.getByRole('dialog').getByText('Laser Hair Removal').click()
  await page.getByLabel('Advised by').first().fill('Sample Adviser')
  await page.getByLabel('Device').first().fill('Sample Diode 808')
  await button(page, 'Hand over to sign').click()

  async function expectOnlyHerForm(tab) {
    await expect(tab.getByRole('heading', { name: 'Your signature' })).toBeVisible()
    expect(await tab.content()).not.toContain('Sample Guest 2')
  }
  await expectOnlyHerForm(page)
  await expectOnlyHerForm(secondTab)
  expect(await (await page.request.get('/api/auth/session')).json()).toEqual({})
  await page.goBack()
  await expectOnlyHerForm(page)
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => history.go(-2))])
  await expectOnlyHerForm(page)
  for (const address of ['/admin/clients/2', '/admin/login']) {
    await page.goto(address)
    await expectOnlyHerForm(page)
  }

  await unlock(page, 'a guess')
  await expect(page.getByText('This password is wrong.')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Cancel').click()
  await unlock(page)
  await expect(secondTab.getByRole('link', { name: /Sample Guest 2/ })).toBeVisible()
  await button(page, 'Record consultation').click()
  await expect(page.getByLabel('Advised by').first()).toHaveValue('Sample Adviser')

  await button(page, 'Hand over to sign').click()
  await button(page, 'For the team: continue').click()
  await button(page, 'Sign out instead').click()
  for (const tab of [page, secondTab]) await expect(button(tab, 'Sign in')).toBeVisible()
})

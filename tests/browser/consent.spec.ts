import { guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const arabic = messages('ar', 'signing')

test.use(PHONE)

test('the diary’s flag leads to a consent signed in her language, which prints', async ({ page, salon }) => {
  const owner = await salon.owner()
  await salon.visitor().post('/api/booking', guestRequest(1, { service: LASER_60, locale: 'ar' }))
  await signInBrowser(page)
  const signing = page.getByRole('dialog', { name: arabic.title })

  await test.step('from the flag to the form', async () => {
    await page.goto(`/admin/diary?date=${TOMORROW}`)
    await page.getByRole('button', { name: /Consultation missing/ }).click()
    await button(page, 'Record consultation').click()
    await page.getByLabel('Device', { exact: false }).first().fill('Sample Diode 808')
    await button(page, 'Hand over to sign').click()
  })

  await test.step('she sees her form and nothing else', async () => {
    await expect(signing).toHaveAttribute('dir', 'rtl')
    await expect(signing).toHaveAttribute('lang', 'ar')
    expect(await signing.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport })
    await page.keyboard.press('Escape')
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
    await button(page, 'For the team: continue').click()
  })

  await test.step('a treatment note', async () => {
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

import { FACIAL_60, TOMORROW } from '../support/guests'
import { expect, expectAccessible, PHONE, test } from './fixtures'
import { GUEST, showAllTimes, storedBookings, wizardOn } from './wizard-steps'

test('a guest books in German, on accessible steps whose headers follow her choices', async ({
  page,
  salon,
}) => {
  const wizard = wizardOn(page, 'de')
  const pick = async (name) => {
    await wizard.picker.getByRole('button', { name }).click()
    await expect(wizard.picker).toBeHidden()
  }
  await page.goto('/de#booking')
  await expect(wizard.category('laser')).toBeVisible()
  await expect(wizard.header(2)).toBeDisabled()
  await expect(wizard.next).toBeDisabled()
  await expectAccessible(page)

  await wizard.category('laser').click()
  await expect(wizard.picker).toBeVisible()
  await expectAccessible(page)
  await pick('Hautstraffung')
  await expect(wizard.header(2)).toBeEnabled()
  await expect(wizard.header(3)).toBeDisabled()

  await wizard.category('facial').click()
  await expect(wizard.picker).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(wizard.header(2)).toBeDisabled()
  await wizard.button(wizard.text.openPicker).click()
  await pick('Signature Facial')
  await wizard.header(2).click()

  await expect(wizard.chosenDay).toHaveAttribute('data-day', '2027-03-01')
  await showAllTimes(page)
  await expect(wizard.times.first()).toHaveText('11:30')
  await expect(wizard.day('2027-03-05')).toBeDisabled()
  await expect(wizard.day('2027-03-08')).toBeDisabled()
  await wizard.pickTime('14:00')
  await expect(wizard.header(3)).toBeEnabled()
  await wizard.day(TOMORROW).click()
  await expect(wizard.header(3)).toBeDisabled()
  await showAllTimes(page)
  await expect(wizard.times).toHaveCount(19)
  await expectAccessible(page)
  await wizard.chooseTime('15:00')

  await wizard.fill({ name: GUEST.name, email: 'guest' })
  await expect(wizard.confirm).toBeDisabled()
  await wizard.fill({ phone: '000000' })
  await wizard.confirm.click()
  await expect(wizard.field('email')).toHaveAccessibleDescription(/E-Mail/)
  await expectAccessible(page)
  // Only the server knows that this is no number.
  await wizard.fill({ email: GUEST.email })
  await wizard.confirm.click()
  await expect(wizard.field('phone')).toHaveAccessibleDescription(/Ziffern/)
  await expect(wizard.field('phone')).toBeFocused()

  await wizard.button(wizard.text.changeTime).click()
  await wizard.chooseTime('16:00')
  await expect(wizard.summary).toContainText('16:00')
  await wizard.fill({ phone: GUEST.phone })
  await wizard.confirm.click()
  await expect(wizard.receipt()).toContainText('Dienstag, 2. März 2027')
  await expectAccessible(page)

  await page.reload()
  await expect(wizard.receipt()).toContainText('16:00')
  await wizard.expectStep(1)
  await expect(wizard.header(2)).toBeDisabled()
  expect(await storedBookings(salon)).toMatchObject([
    { name: GUEST.name, service: FACIAL_60, date: TOMORROW, time: '16:00', status: 'pending' },
  ])
})

test('a guest books in English by keyboard alone', async ({ page, salon }) => {
  const wizard = wizardOn(page)
  const tabTo = async (target) => {
    await expect(target).toBeEnabled()
    const isFocused = () => target.evaluate((element) => element === document.activeElement)
    for (let presses = 0; presses < 40 && !(await isFocused()); presses++) await page.keyboard.press('Tab')
    await expect(target).toBeFocused()
  }
  const press = async (target) => {
    await tabTo(target)
    await page.keyboard.press('Enter')
  }
  await page.goto('/en#booking')
  await press(wizard.category('hair'))
  await press(wizard.picker.getByRole('button', { name: 'Balayage' }))
  await expect(wizard.category('hair')).toBeFocused()
  await press(wizard.next)
  await expect(page.getByRole('heading', { name: wizard.text.steps[2].title })).toBeFocused()
  await tabTo(wizard.chosenDay.getByRole('button'))
  await page.keyboard.press('ArrowRight')
  await expect(wizard.day(TOMORROW)).toBeFocused()
  await page.keyboard.press('Enter')
  await press(wizard.times.first())
  await press(wizard.next)
  for (const [name, value] of Object.entries(GUEST)) {
    await tabTo(wizard.field(name))
    await page.keyboard.type(value)
  }
  await page.keyboard.press('Enter')
  await expect(wizard.receipt().getByRole('heading', { level: 3 })).toBeFocused()
  expect(await storedBookings(salon)).toMatchObject([
    { ...GUEST, phone: '+491713920012', date: TOMORROW, time: '10:00' },
  ])
})

test.describe('at 360 px', () => {
  test.use(PHONE)

  test('a guest follows a link and books in Arabic', async ({ page, salon }) => {
    const wizard = wizardOn(page, 'ar')
    await page.goto('/ar#booking?service=gold-facial')
    await expect(wizard.toast(wizard.text.selected)).toBeVisible()
    await expect(page).toHaveURL(/\/ar#booking$/)
    await expect(wizard.header(2)).toBeInViewport()
    await expect(wizard.day(TOMORROW)).toHaveText('2')
    expect(await wizard.day(TOMORROW).boundingBox()).toMatchObject({ width: 44, height: 44 })
    await expect(wizard.next).toBeInViewport()

    await wizard.chooseTime('14:00')
    await wizard.fill({ ...GUEST, phone: '٠١٧١٣٩٢٠٠١٢' })
    await expectAccessible(page)
    await wizard.confirm.tap()
    await expect(wizard.receipt()).toBeInViewport()
    expect(await storedBookings(salon)).toMatchObject([
      { phone: '+491713920012', date: '2027-03-01', time: '14:00' },
    ])
  })
})

test('a guest changes link and language on the way, and books in Turkish', async ({ page, salon }) => {
  const english = wizardOn(page)
  await page.goto('/en#booking?service=no-such-treatment')
  await expect(english.toast(english.text.unknownService)).toBeVisible()
  await english.open('balayage')
  await english.open('aqua-facial')
  await expect(english.summary).toContainText('Aqua Facial')
  await english.chooseTime('12:00', TOMORROW)
  await english.fill()

  await page.getByRole('button', { name: /^Language/ }).click()
  await page.getByRole('link', { name: 'Türkçe' }).first().click()
  const turkish = wizardOn(page, 'tr')
  await expect(turkish.summary).toContainText('Aqua Cilt Bakımı')
  await expect(turkish.field('email')).toHaveValue(GUEST.email)
  await turkish.confirm.click()
  await expect(turkish.receipt()).toContainText('2 Mart 2027')
  expect(await storedBookings(salon)).toMatchObject([{ name: GUEST.name, date: TOMORROW, time: '12:00' }])
})

test('a phone number is shown back with its country, or asked for again', async ({ page }) => {
  const wizard = wizardOn(page)
  await wizard.open()
  await wizard.chooseTime('14:00')
  for (const field of [wizard.field('phone'), page.locator('#contact input[type=tel]')]) {
    await field.fill('1 512 555 0142')
    await expect(field).toHaveAccessibleDescription('+1 512 555 0142 · United States')
    await field.fill('23125000')
    await expect(field).toHaveAccessibleDescription(/with its area code/)
  }
})

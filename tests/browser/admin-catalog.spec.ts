import sharp from 'sharp'
import { samplePicture } from '../support/catalog'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const LANGUAGES = ['English', 'Arabic', 'German', 'Turkish']
const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const rows = (page) => page.locator('tbody').getByRole('row')
const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })

async function fillLanguages(page, label, text) {
  for (const language of LANGUAGES) await page.getByLabel(`${label} (${language})`).fill(text)
}

/** Lying on its side, and padded to the 12 MB of a phone's photo. */
async function phonePhoto() {
  const jpeg = await samplePicture(3000, 2000).withMetadata({ orientation: 6 }).jpeg().toBuffer()
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.concat([jpeg], 12 * 1024 * 1024) }
}

test('the owner creates, edits and deletes a service', async ({ page, salon }) => {
  const colleague = await salon.owner()
  const dialog = page.getByRole('dialog', { name: /Service/ })
  const next = button(dialog, 'Next')
  const row = rows(page).filter({ hasText: 'Sample pedicure' })
  const stored = async () => (await colleague.get('/api/services?slug=fusspflege')).body
  await signInBrowser(page)
  await page.goto('/admin/services')
  await expect(rows(page)).toHaveCount(16)

  await test.step('a step with errors holds, and a category is made on the way', async () => {
    await button(page, 'Add New Service').click()
    await next.click()
    await expect(dialog.getByText('Category is required')).toBeVisible()
    await expect(next).toBeDisabled()
    await dialog.getByLabel('Slug').fill('facial-treatments')
    await dialog.getByRole('combobox').click()
    await page.getByPlaceholder('Search, or type a new name').fill('Foot Care')
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await next.click()
    await fillLanguages(page, 'Name', 'Sample pedicure')
    await expect(dialog.getByLabel('Name (Arabic)')).toHaveAttribute('dir', 'rtl')
  })

  await test.step('Escape asks before it throws the form away', async () => {
    await page.keyboard.press('Escape')
    await expect(button(page, 'Keep editing')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(dialog.getByLabel('Name (Turkish)')).toBeFocused()
    await expect(dialog.getByLabel('Name (Turkish)')).toHaveValue('Sample pedicure')
    await next.click()
  })

  await test.step('a large photo is shrunk and uploaded', async () => {
    const image = dialog.getByRole('group', { name: 'Image', exact: true })
    await dialog.getByLabel('Price').fill('49,90')
    await image
      .locator('[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('a') })
    await expect(toast(page)).toContainText('Please upload an image file (JPEG, PNG, etc.)')
    await button(image, 'Enter URL').click()
    await image.getByLabel('Image URL').fill('picture')
    await page.keyboard.press('Enter')
    await expect(toast(page)).toContainText('Please enter a valid image URL')
    await image.getByLabel('Image URL').fill(`${salon.url}/art/hero.svg`)
    await page.keyboard.press('Enter')
    await expect(image).toContainText('loaded from another website')
    await image.locator('[type=file]').setInputFiles(await phonePhoto())
    await expect(image.getByAltText('Preview')).toHaveAttribute('srcset', /\/api\/images\//, {
      timeout: 30_000,
    })
    await expectAccessible(page)
    await next.click()
  })

  await test.step('a taken slug leads back to its step and loses nothing', async () => {
    await fillLanguages(page, 'Description', 'A sample description')
    await next.click()
    await dialog.getByText('Benefits', { exact: true }).click()
    await dialog.getByLabel('Benefits (English)').fill('Soft skin\nNeat nails')
    await button(dialog, 'Save').click()
    await expect(dialog.getByText('Another service already has this slug')).toBeVisible()
    await expect(dialog.getByLabel('Slug')).toBeFocused()
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.type('Fußpflege')
    await button(dialog, /Long descriptions/).click()
    await button(dialog, 'Save').click()
    await expect(row).toContainText(/Foot Care.*€49\.90.*30 min.*Active/)
    const { benefits, imageUrl } = await stored()
    expect(benefits).toMatchObject([{ en: 'Soft skin' }, { en: 'Neat nails' }])
    expect(await sharp((await colleague.get(imageUrl)).body).metadata()).toMatchObject({
      width: 1600,
      height: 2400,
    })
  })

  await test.step("a colleague's edit is shown and kept", async () => {
    await page.getByRole('searchbox').fill('FOOT-CARE')
    await expect(rows(page)).toHaveCount(1)
    await button(row, /^Edit/).click()
    await colleague.put(`/api/admin/services/${(await stored()).id}`, { duration: 75 })
    await button(dialog, /Details/).click()
    await dialog.getByLabel('Price').fill('55')
    await button(dialog, /Long descriptions/).click()
    await button(dialog, 'Save').click()
    await expect(dialog.getByRole('definition')).toHaveText(/^30 min.*75 min/)
    await button(dialog, 'Save').click()
    await expect(row).toContainText(/€55\.00.*75 min/)
  })

  await button(row, /^Delete/).click()
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(page.getByText('No services found')).toBeVisible()
  expect(await stored()).toMatchObject({ code: 'not_found' })
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the owner creates, edits and deletes a category', async ({ page, salon }) => {
    const save = button(page, 'Save')
    const slug = page.getByRole('dialog').getByLabel('Slug')
    const row = rows(page).filter({ hasText: 'Nail Art' })
    await signInBrowser(page)
    await page.goto('/admin/categories')

    await button(page, 'Add Category').click()
    await expect(save).toBeDisabled()
    await page.getByLabel('Name (English)').fill('Nails & Feet')
    await expect(slug).toHaveValue('nails-feet')
    await save.click()
    await expect(page.getByText('Arabic name is required')).toBeVisible()
    await slug.fill('nails')
    await fillLanguages(page, 'Name', 'Nail Art')
    await expect(slug).toHaveValue('nails')
    await expectAccessible(page)
    await save.click()

    await button(row, /^Edit/).click()
    await page.getByRole('switch').click()
    await button(page, 'Close').click()
    await button(page, 'Discard').click()
    await button(row, /^Edit/).click()
    await expect(save).toBeDisabled()
    await page.getByRole('switch').click()
    await save.click()
    await expect(row).toContainText('Inactive')

    page.on('dialog', (question) => question.accept())
    await button(rows(page).first(), /^Delete/).click()
    await expect(toast(page)).toContainText('This category still has 4 services')
    await button(row, /^Delete/).click()
    await expect(rows(page)).toHaveCount(4)

    await page.context().addCookies([{ name: 'i18nextLng', value: 'ar', url: salon.url }])
    await page.goto('/admin/services')
    await expect(page.getByRole('table', { name: messages('ar', 'services').title })).toBeVisible()
    await expectAccessible(page)
  })
})

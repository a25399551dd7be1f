import type { Page } from '@playwright/test'
import { calendar, card, PHONE_BOOK, titled } from '../support/phone-files'
import { expect, expectAccessible, signInBrowser, test } from './fixtures'

test.use({ locale: 'en-GB', viewport: { width: 360, height: 740 } })

async function choose(page: Page, kind: string, text: string): Promise<void> {
  await page.goto('/admin/import')
  await page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check()
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'export', mimeType: 'text/plain', buffer: Buffer.from(text) })
}

async function finish(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'The import is complete' })).toBeFocused()
}

test('the owner ticks her clients among 3,000 contacts, and the file is sent once for it', async ({
  page,
}) => {
  const others = Array.from({ length: 2995 }, (_, at) => card(`FN:Sample ${at}`)).join('')
  let previews = 0
  page.on('request', (request) => void (request.url().endsWith('/imports/preview') && previews++))
  await signInBrowser(page)
  await choose(page, 'Clients', others + PHONE_BOOK)

  await expect(page.getByRole('heading', { name: 'Which of them are clients?' })).toBeFocused()
  await page.getByRole('button', { name: 'None' }).click()
  await expect(page.getByRole('button', { name: 'Continue' })).toBeDisabled()
  await page.getByRole('searchbox', { name: 'Name, number or company' }).fill('0171 392002')
  await expect(page.getByText('Found: 4')).toBeVisible()
  await page.getByRole('button', { name: 'All', exact: true }).click()
  await page.getByRole('checkbox', { name: 'Jördis Müller' }).press('Space')
  await expect(page.getByText('3 of 3,000 chosen')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Continue' }).click()
  await expect(page.getByRole('button', { name: 'Change', exact: true })).toBeFocused()
  await expect(page.getByRole('button', { name: 'New (3)' })).toBeVisible()
  expect(previews).toBe(2)
  await finish(page)
})

test('a second tap on Continue does not start the import', async ({ page }) => {
  await signInBrowser(page)
  await choose(page, 'Clients', PHONE_BOOK)
  const { x, y, width, height } = await page.getByRole('button', { name: 'Continue' }).boundingBox()
  await page.mouse.dblclick(x + width / 2, y + height / 2)
  await page.getByRole('button', { name: 'Change', exact: true }).click()
  await expect(page.getByText('5 of 5 chosen')).toBeVisible()
})

test("the owner assigns treatments to a calendar's titles", async ({ page }) => {
  await signInBrowser(page)
  await choose(page, 'Services', 'Name,Price,Duration\nAchseln,39,10\nBrauen zupfen,9,10\nBrauen färben,9,10')
  await finish(page)
  const titles = ['Anna Achseln', 'Brauen - Elif', 'Mira Brauen', 'Zahnarzt', 'Lena']
  await choose(page, 'Bookings', calendar(...titles.map((title) => titled(title))))

  await expect(page.getByRole('combobox', { name: 'Anna Achseln' })).toHaveValue('achseln')
  await page.getByRole('combobox', { name: 'For all titles not recognised' }).selectOption('Achseln')
  await page.getByRole('combobox', { name: 'Zahnarzt' }).selectOption('Leave out')
  await page.getByRole('searchbox', { name: 'Search the titles' }).fill('brauen')
  await page.getByRole('combobox', { name: 'For all that were found (2)' }).selectOption('Brauen zupfen')
  await expect(page.getByText('Titles with a treatment: 4 of 5')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Continue' }).click()
  await expect(page.getByText('You chose to leave this title out.')).toBeVisible()
  await expect(page.getByRole('row', { name: 'Elif' })).toContainText('Brauen zupfen')
  await finish(page)
})

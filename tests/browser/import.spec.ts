import writeXlsxFile from 'write-excel-file/node'
import { expect, expectAccessible, signInBrowser, test } from './fixtures'

test.use({ locale: 'en-GB' })

test('the owner answers a question, assigns a column and imports a workbook', async ({ page }) => {
  const buffer = await writeXlsxFile([
    ['Name', 'Birthday', 'Draht'],
    ['İpek Yılmaz', '03/04/1991', 1713920021],
    [null, null, 1713920022],
  ]).toBuffer()
  const start = page.getByRole('button', { name: 'Import', exact: true })
  const table = page.getByRole('table')
  await signInBrowser(page)
  await page.goto('/admin/import')
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'clients.xlsx', mimeType: 'application/zip', buffer })

  await expect(page.getByText('Please answer the questions first.')).toBeVisible()
  await expect(start).toBeDisabled()
  await page.getByRole('radio', { name: '3 Apr 1991' }).check()
  await expect(table).toContainText('The name is missing.')
  await page.locator('summary', { hasText: 'Not imported' }).click()
  await page.getByRole('combobox', { name: 'Draht' }).selectOption('secondPhone')
  await expect(table).toContainText('+49 171 3920021')
  await expectAccessible(page)

  await start.click()
  await expect(page.getByRole('heading', { name: 'The import is complete' })).toBeFocused()
  await page.getByRole('link', { name: 'Go to clients' }).click()
  await page.getByRole('link', { name: 'İpek Yılmaz' }).click()
  await expect(page.getByRole('region', { name: 'Contact', exact: true })).toContainText('3 Apr 1991')
})

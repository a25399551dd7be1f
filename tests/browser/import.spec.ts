import writeXlsxFile from 'write-excel-file/node'
import { SAMPLE_PRICE_LIST } from '../support/import-files'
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
  await expect(page.getByRole('group', { name: /The column “Draht”/ })).toBeVisible()
  await expect(start).toBeDisabled()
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

test('on a phone, the owner pastes a price list, takes its offers and undoes the import', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await signInBrowser(page)
  await page.goto('/admin/import')
  await page.getByRole('radio', { name: 'Services' }).check()
  await page.getByRole('button', { name: 'Paste rows' }).click()
  const pasted = SAMPLE_PRICE_LIST.replaceAll(';', '\t')
  await page.getByRole('textbox', { name: 'Pasted rows' }).fill(pasted)
  await page.getByRole('button', { name: 'Show preview' }).click()
  await page.getByRole('button', { name: 'Edit' }).click()
  await expect(page.getByRole('textbox', { name: 'Pasted rows' })).toHaveValue(pasted)
  await page.getByRole('button', { name: 'Show preview' }).click()
  await page.getByRole('radio', { name: /Make combinations/ }).check()
  await expect(page.getByText('A combination of Achseln + Intim komplett.')).toBeVisible()
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('button', { name: 'Import another file' }).click()

  const recent = page.getByRole('region', { name: 'Recent imports' })
  await expect(recent).toContainText(/Combinations:\s1 · Services:\s12/)
  await expectAccessible(page)
  await recent.getByRole('button', { name: 'Undo' }).click()
  await page.getByRole('button', { name: 'Undo import' }).dblclick()
  await expect(page.getByRole('dialog', { name: 'The import is undone' })).toContainText(/Services:\s12/)
  await page.keyboard.press('Escape')
  await expect(recent).toBeHidden()
})

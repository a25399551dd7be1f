import { addLine, addZones } from '../support/price-list'
import { expect, expectAccessible, PHONE, test } from './fixtures'
import { storedBookings, wizardOn } from './wizard-steps'

test.use({ ...PHONE, reducedMotion: 'reduce' })

/** Books from the top of the home page, and counts the taps. */
async function tapsToBook(page, names, expectInList) {
  const wizard = wizardOn(page)
  let taps = 0
  const tap = (target) => (taps++, target.tap())
  await page.goto('/en')
  await tap(page.locator('#home a[href="/en#booking"]'))
  await tap(wizard.category('zones'))
  for (const name of names) await tap(wizard.picker.getByRole('checkbox', { name }))
  await expect(wizard.picker.getByRole('status')).toContainText(expectInList)
  await tap(wizard.picker.getByRole('button', { name: 'Continue' }))
  await tap(wizard.times.first())
  await tap(wizard.next)
  await wizard.fill()
  // A touch this soon after Continue would count as the second half of a double tap.
  await tap({ tap: () => wizard.confirm.click() })
  await expect(wizard.receipt()).toBeVisible()
  return taps
}

test('three zones take nine taps from the home page, and one takes seven', async ({ page, salon }) => {
  await addZones(await salon.owner())
  const wizard = wizardOn(page)
  const figures = /€159\.00You save .€28\.00.3 treatments · 50 min/
  expect(await tapsToBook(page, ['Unterschenkel', 'Achseln', 'Intim'], figures)).toBe(9)
  await expect(wizard.receipt()).toContainText(/\d · 50 min.*€159\.00/)
  await expect(wizard.receipt().locator('img')).toHaveCount(0)

  await wizard.receipt().getByRole('link', { name: wizard.text.manage }).tap()
  await page.getByRole('link', { name: 'Book again' }).tap()
  await wizard.expectStep(2)
  await expect(wizard.section.getByText('€159.00').first()).toBeVisible()
  // The wizard would store its draft again.
  await page.goto('/en/prices')
  await page.evaluate(() => sessionStorage.clear())

  expect(await tapsToBook(page, ['Kinn'], '€29.00')).toBe(7)
  expect((await storedBookings(salon)).map(({ price }) => price).sort()).toEqual([159, 29])
})

test('a combination is found by name and ticks its zones, and Back closes the list', async ({
  page,
  salon,
}) => {
  await addZones(await salon.owner())
  const wizard = wizardOn(page)
  const trio = wizard.picker.getByRole('button', { name: /^Drei Zonen.*Achseln.*Intim.*Unterschenkel/ })
  const total = wizard.picker.getByRole('status')
  await page.goto('/en')
  await page.locator('#home a[href="/en#booking"]').tap()
  await wizard.category('zones').tap()
  await wizard.picker.getByRole('checkbox', { name: 'Kinn' }).tap()
  await expectAccessible(page)
  await wizard.picker.getByRole('searchbox').fill('drei')
  await trio.tap()
  await expect(total).toContainText(/€188\.00.*4 treatments · 60 min/)
  await trio.tap()
  await expect(total).toContainText('€29.001 treatment')
  await page.goBack()
  await expect(wizard.picker).toBeHidden()
  await expect(wizard.section).toContainText('Kinn')
})

test('a row opens the list, where variants replace each other and an add-on leaves with its line', async ({
  page,
  salon,
}) => {
  const owner = await salon.owner()
  const colour = await addLine(owner, 'Farbe', 45, 60, { priceKind: 'from' })
  await addLine(owner, 'Pflege', 9, 10, { addOnTo: [colour] })
  await addLine(owner, 'Föhnen kurz', 22, 30, { heading: { de: 'Föhnen' } })
  await addLine(owner, 'Föhnen lang', 35, 50, { heading: { de: 'Föhnen' } })
  const wizard = wizardOn(page)
  const box = (name) => wizard.picker.getByRole('checkbox', { name })
  const total = wizard.picker.getByRole('status')

  expect(await (await page.request.get('/sitemap.xml')).text()).not.toContain('farbe')
  await page.goto('/en/services/farbe')
  await expect(page).toHaveURL('/en/services#line-farbe')
  await page.getByRole('link', { name: 'Farbe 60 min from €45.00' }).tap()
  await expect(box('Farbe')).toBeChecked()
  await expect(page.locator('[data-carousel]')).not.toContainText('Farbe')
  await expect(wizard.category('zones')).toContainText('3 treatments from €22.00')

  await wizard.picker.getByRole('button', { name: 'Pflege' }).tap()
  await wizard.picker.getByRole('searchbox').fill('fohn')
  await expect(wizard.picker.getByRole('checkbox')).toHaveCount(2)
  await box('Föhnen kurz').tap()
  await box('Föhnen lang').tap()
  await expect(box('Föhnen kurz')).not.toBeChecked()
  await expect(total).toContainText('from €89.00')
  await expectAccessible(page)

  await wizard.picker.getByRole('searchbox').clear()
  await box('Farbe').tap()
  await expect(wizard.toast(/No longer included: .Pflege/)).toBeVisible()
  await expect(total).toContainText('€35.001 treatment')

  await box('Farbe').tap()
  await wizard.picker.getByRole('button', { name: 'Continue' }).tap()
  await expect(wizard.section.getByRole('heading', { name: wizard.text.steps[2].title })).toBeFocused()
  await wizard.chooseTime('14:00')
  await wizard.fill()
  await wizard.confirm.tap()
  await expect(wizard.receipt()).toContainText('from €80.00')
  await wizard.receipt().getByRole('link', { name: wizard.text.manage }).tap()
  await expect(page.getByRole('region', { name: 'Your appointment' })).toContainText('from €80.00')
})

test('sixty lines fit five screens, and a visit takes twelve', async ({ page, salon }) => {
  const owner = await salon.owner()
  const course = { visits: 6, price: 195, minDays: 28, recommendedDays: 42 }
  for (let n = 0; n < 60; n++)
    await addLine(owner, `Zone ${n}`, 39, 10, { category: `area-${n % 8}`, course })
  for (const path of ['/de/services', '/ar/services', '/de/prices']) {
    await page.goto(path)
    const heights = await page
      .locator('section:has([id^=line-])')
      .evaluateAll((all) => all.map((each) => each.offsetHeight))
    expect(heights).toHaveLength(8)
    expect(heights.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(5 * PHONE.viewport.height)
  }

  const wizard = wizardOn(page)
  await page.goto(
    `/en#booking?category=area-0${Array.from({ length: 12 }, (_, n) => `&service=zone-${n}`).join('')}`,
  )
  await wizard.picker.getByRole('checkbox', { name: 'Zone 16,' }).tap()
  await expect(wizard.toast('at most 12')).toBeVisible()
  await expect(wizard.picker.getByRole('checkbox', { checked: true })).toHaveCount(12)
})

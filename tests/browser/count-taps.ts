import { expect, test } from './fixtures'

/**
 * Runs a flow and fails if it takes more taps than the limit. The page counts the touches itself. `type` costs a tap
 * unless its field has the focus already. Typing and scrolling are free. It returns the count.
 */
export async function withinTaps(page, limit, flow) {
  await page.evaluate(() => {
    window.taps = 0
    // A second flow on the same page must not count twice.
    window.countTap ??= () => window.taps++
    addEventListener('touchstart', window.countTap, true)
  })
  async function type(field, text) {
    if (!(await field.evaluate((element) => element === document.activeElement))) await field.tap()
    await page.keyboard.type(text)
  }
  await flow(type)
  const taps = await page.evaluate(() => window.taps)
  test.info().annotations.push({ type: 'taps', description: `${taps} of ${limit}` })
  expect(taps).toBeGreaterThan(0)
  expect(taps).toBeLessThanOrEqual(limit)
  return taps
}

import { withinTaps } from './count-taps'
import { expect, expectAccessible, messages, PHONE, test } from './fixtures'
import { GUEST, wizardOn } from './wizard-steps'

const LINES = [
  ['Gesichtsbehandlung', '69', '60'],
  ['Express-Gesichtspflege', '39', '30'],
  ['Wimpernlifting', '55', '45'],
  ['Brauen zupfen', '12,50', '15'],
  ['Maniküre', '35', '45'],
  ['Shellac', 'ab 42', '60'],
  ['Pediküre', '45', '50'],
  ['Waxing Achseln', '18', '15'],
  ['Waxing Beine', '49', '40'],
  ['Rückenmassage', '40', '30'],
]

/** Taps that the page cannot count: two in the phone's own list of regions, and one that closes a tab. */
const TAPS_OUTSIDE_THE_PAGE = 3

const button = (page, name) => page.getByRole('button', { name, exact: true })
const link = (page, name) => page.getByRole('link', { name, exact: true })

test.describe('from the set-up link', () => {
  test.use({ ...PHONE, locale: 'de-DE', serverEnv: { ADMIN_USERNAME: '', ADMIN_PASSWORD: '' } })

  test('a one-person salon with ten lines gets its test booking within 40 taps', async ({ page, salon }) => {
    const text = messages('de', 'firstRun')
    const { fields } = messages('de', 'settings')
    const arriveAt = (step) => expect(page.getByRole('heading', { level: 1 })).toHaveText(text[step].title)
    const typed = { fields: 0, characters: 0 }
    const counting = (type) => async (field, words) => {
      typed.fields += 1
      typed.characters += words.length
      await type(field, words)
    }
    let guestTaps

    await page.goto(/\/admin\/setup\?token=\S+/.exec(salon.output())[0])
    const ownerTaps = await withinTaps(page, 28, async (typeUncounted) => {
      const type = counting(typeUncounted)
      await type(page.locator('[name=firstName]'), 'Mira')
      await type(page.locator('[name=username]'), 'mira@example.org')
      await type(page.locator('[name=password]'), 'quiet amber harbour 41')
      await type(page.locator('[name=confirmation]'), 'quiet amber harbour 41')
      await button(page, messages('de', 'auth').setup.submit).tap()

      await arriveAt('salon')
      await type(page.getByLabel(fields.name), 'Studio Mira')
      await page.getByLabel(text.salon.region).selectOption('DE-HH')
      await type(page.getByLabel(fields.legalName), 'Mira Muster')
      await type(page.getByLabel(fields.street), 'Musterweg 12')
      await type(page.getByLabel(fields.postalCode), '20095')
      await type(page.getByLabel(fields.city, { exact: true }), 'Hamburg')
      await type(page.getByLabel(fields.phone, { exact: true }), '0171 3920055')
      await button(page, text.salon.sameNumber).tap()
      await expectAccessible(page)
      await button(page, text.continue).tap()

      await arriveAt('hours')
      await page.getByRole('switch', { name: 'Freitag' }).tap()
      await page.getByRole('switch', { name: 'Sonntag' }).tap()
      await type(page.getByRole('textbox', { name: /Montag/ }).last(), '18')
      await page
        .getByRole('button', { name: /Montag/ })
        .last()
        .tap()
      await expectAccessible(page)
      await button(page, text.continue).tap()

      await arriveAt('prices')
      await button(page, 'Beispiele entfernen').tap()
      await button(page.getByRole('dialog'), 'Beispiele entfernen').tap()
      await expect(page.getByRole('dialog')).toBeHidden()
      await type(page.getByLabel('Name der neuen Kategorie'), 'Kosmetik\n')
      await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused()
      for (const cell of LINES.flat()) await type(page.locator('input:focus'), `${cell}\n`)
      await expect(page.getByRole('region', { name: 'Kosmetik' }).getByRole('listitem')).toHaveCount(10)
      // The top bar half covers a button of the scrolled list, which the check would call too small.
      await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }))
      await expectAccessible(page)
      await link(page, text.continue).tap()

      await arriveAt('team')
      await expect(page.getByLabel(text.team.ownName)).toHaveValue('Mira')
      await expectAccessible(page)
      await button(page, text.continue).tap()

      await arriveAt('look')
      await page.getByRole('radio').nth(1).tap()
      await page.getByRole('switch', { name: fields.showMembership }).tap()
      await expectAccessible(page)
      await button(page, 'Veröffentlichen').tap()

      await arriveAt('test-booking')
      const [guestPage] = await Promise.all([
        page.context().waitForEvent('page'),
        link(page, text['test-booking'].open).tap(),
      ])
      await expect(guestPage).toHaveTitle(/Studio Mira/)
      guestTaps = await withinTaps(guestPage, 9, async (typeAsGuest) => {
        const wizard = wizardOn(guestPage, 'de')
        await wizard.category('kosmetik').tap()
        await wizard.picker.getByRole('checkbox', { name: 'Wimpernlifting' }).tap()
        await wizard.picker.getByRole('button', { name: wizard.text.continue }).tap()
        await wizard.times.first().tap()
        await wizard.next.tap()
        for (const [name, words] of Object.entries(GUEST))
          await counting(typeAsGuest)(wizard.field(name), words)
        await wizard.confirm.tap()
        await expect(wizard.receipt()).toBeVisible()
      })
      await guestPage.close()
      await expect(page.getByRole('heading', { name: text['test-booking'].arrived })).toBeVisible()
    })
    const taps = ownerTaps + guestTaps + TAPS_OUTSIDE_THE_PAGE
    const description = `${taps} taps, ${typed.fields} fields, ${typed.characters} characters`
    test.info().annotations.push({ type: 'first run', description })
    expect(taps).toBeLessThanOrEqual(40)
    expect(typed.fields).toBeLessThanOrEqual(45)

    await button(page, 'Bestätigen').click()
    await expect(page.getByText(text['test-booking'].next.confirmed)).toBeVisible()
    await expectAccessible(page)
    await button(page, text['test-booking'].cancel).click()
    await expect(page.getByText(text['test-booking'].next.cancelled)).toBeVisible()
    await button(page, text.finish).click()
    await expect(page.getByRole('region', { name: 'Vor dem Start' })).toContainText('4 von 5 erledigt')

    const read = async (path) => (await page.request.get(`/api/admin/${path}`)).json()
    const open = [{ start: '10:00', end: '18:00' }]
    expect(await read('settings')).toMatchObject({
      email: 'mira@example.org',
      phone: '+491713920055',
      whatsapp: '+491713920055',
      holidayRegion: 'DE-HH',
      showMembership: false,
      openingHours: [[], open, open, open, open, open, open],
    })
    expect((await read('services')).map(({ name, duration }) => [name.de, `${duration}`])).toEqual(
      LINES.map(([name, , minutes]) => [name, minutes]),
    )
    expect(await read('therapists')).toMatchObject([{ name: 'Mira' }])
    expect(await read('website')).toMatchObject({ hasChanges: false, hasEarlier: true })
  })
})

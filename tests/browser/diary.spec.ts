import { BACKGROUND_HEADER } from '@/lib/platform/http/headers'
import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const COLLEAGUE = 'Sample Colleague'
const DAY = `/admin/diary?date=${TOMORROW}`

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const card = (page, n) => page.locator(`[data-entry][aria-label*="Guest ${n}"]`)
const preview = (page) => page.locator('[data-preview]')

let owner
const enter = (n, changes) =>
  owner.post('/api/admin/bookings', guestRequest(n, { therapistId: 1, ...changes }))

async function stored(id) {
  const { date, time, therapistId } = (await owner.get(`/api/admin/bookings/${id}`)).body
  return { date, time, therapistId }
}

/** The middle of a card that can be picked up, and its size. Every sample booking lasts an hour. */
async function measure(locator) {
  await expect(locator.page().locator('[data-preview]')).toHaveCount(0)
  await locator.click({ trial: true })
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2, width, height }
}

/** Moves by multiples of the card's own size, and keeps hold of it. */
async function hold(page, n, { right = 0, down = 0 }) {
  const { x, y, width, height } = await measure(card(page, n))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + right * width, y + down * height, { steps: 6 })
}

test.beforeEach(async ({ page, salon }) => {
  owner = await salon.owner()
  await owner.post('/api/admin/therapists', { name: COLLEAGUE })
  await enter(1, { time: '11:00' })
  await enter(2, { time: '14:00', note: 'Sample note' })
  await signInBrowser(page)
})

test('staff move bookings, and the diary keeps up with colleagues', async ({ page, context }) => {
  await page.goto(DAY)

  await test.step('drag to a colleague, and undo', async () => {
    await hold(page, 1, { right: 1, down: 0.5 })
    await expect(preview(page)).toContainText('11:30–12:30')
    await page.mouse.up()
    await expect(card(page, 1)).toHaveAccessibleName(/Sample Colleague.*11:30–12:30/)
    expect(await stored(1)).toMatchObject({ time: '11:30', therapistId: 2 })
    await toast(page).getByRole('button', { name: 'Undo' }).click()
    await expect(card(page, 1)).toHaveAccessibleName(/11:00–12:00/)
    expect(await stored(1)).toMatchObject({ time: '11:00', therapistId: 1 })
  })

  await test.step('change the length by the lower edge or the keyboard, and undo', async () => {
    const { x, y, height } = await measure(card(page, 1))
    await page.mouse.move(x, y + height / 2 - 3)
    await page.mouse.down()
    await page.mouse.move(x, y + height - 3, { steps: 6 })
    await expect(preview(page)).toContainText('11:00–12:30')
    await page.mouse.up()
    await expect(card(page, 1)).toHaveAccessibleName(/11:00–12:30/)
    await toast(page).getByRole('button', { name: 'Undo' }).click()
    await expect(card(page, 1)).toHaveAccessibleName(/11:00–12:00/)

    await measure(card(page, 1))
    await card(page, 1).press('Shift+Space')
    await expect(preview(page)).toContainText('11:00–12:00')
    await page.keyboard.press('ArrowUp')
    await expect(preview(page)).toContainText('11:00–11:45')
    await page.keyboard.press('Escape')
  })

  await test.step('an arrow counts although a busy device has run no timer since the Space', async () => {
    await measure(card(page, 1))
    await card(page, 1).evaluate((element) => {
      for (const code of ['Space', 'ArrowDown'])
        element.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }))
    })
    await expect(preview(page)).toContainText('11:15–12:15')
    await page.keyboard.press('Escape')
  })

  await test.step('a refused move says why and changes nothing', async () => {
    await hold(page, 1, { down: 2.5 })
    await expect(preview(page)).toContainText('13:30–14:30')
    await page.mouse.up()
    await expect(page.getByRole('dialog')).toContainText(/taken by.*Guest 2/)
    await page.getByRole('button', { name: 'Go back' }).click()
    await expect(preview(page)).toHaveCount(0)
    expect(await stored(1)).toMatchObject({ time: '11:00', therapistId: 1 })
  })

  await test.step('the keyboard moves it, aloud, and keeps the focus on it', async () => {
    await card(page, 1).press('Space')
    await expect(page.getByText(/^Moving.*Guest 1.*11:00–12:00/)).toBeAttached()
    for (const key of ['ArrowRight', 'ArrowDown', 'Shift+ArrowDown']) await page.keyboard.press(key)
    await expect(page.getByText(/^Moving.*Sample Colleague.*11:20–12:20/)).toBeAttached()
    await page.keyboard.press('Space')
    await expect(card(page, 1)).toHaveAccessibleName(/Sample Colleague.*11:20/)
    await expect(card(page, 1)).toBeFocused()
    await expectAccessible(page)
  })

  await test.step('a booking made elsewhere appears behind an open form', async () => {
    await page.getByRole('button', { name: /^Book free time.*15:00–20:00/ }).press('Enter')
    const form = page.getByRole('dialog', { name: 'New booking' })
    await expect(form).toContainText('15:00')
    await form.getByLabel('Name or phone number').fill('Half typ')
    const refresh = page.waitForRequest(/api\/admin\/diary/)
    await enter(3, { time: '12:00' })
    await expect(card(page, 3)).toBeAttached()
    expect((await refresh).headers()).toHaveProperty([BACKGROUND_HEADER.toLowerCase()])
    await expect(form.getByLabel('Name or phone number')).toHaveValue('Half typ')
    await expect(form.getByLabel('Name or phone number')).toBeFocused()
  })

  await test.step('a booking that a block has hit stands out until it is settled', async () => {
    const block = { date: TOMORROW, time: '11:00', endTime: '13:00', therapistId: 2 }
    await owner.post('/api/admin/blocked-slots', block)
    await page.reload()
    await expect(card(page, 1)).toHaveAccessibleName(/No longer fits/)
    await expect(card(page, 2)).not.toHaveAccessibleName(/No longer fits/)
    const notice = page.getByRole('link', { name: /^1 booking no longer fits/ })
    await expect(notice).toBeVisible()
    await card(page, 1).click()
    await expect(page.getByRole('dialog')).toContainText(/blocked for the therapist .Sample Colleague/)
    await page.getByRole('button', { name: 'Move', exact: true }).click()
    const move = page.getByRole('dialog', { name: 'Move booking' })
    await move.getByRole('textbox', { name: 'Time' }).fill('10:00')
    await move.getByLabel('Therapist').selectOption({ label: COLLEAGUE })
    await move.getByRole('button', { name: 'Move', exact: true }).click()
    await expect(move).toBeHidden()
    await page.getByRole('button', { name: 'Close' }).click()
    await expect(card(page, 1)).not.toHaveAccessibleName(/No longer fits/)
    await expect(notice).toBeHidden()
  })

  await test.step('in Arabic, a row of the week runs from right to left', async () => {
    await context.addCookies([{ name: 'i18nextLng', value: 'ar', url: new URL(page.url()).origin }])
    await page.goto(`${DAY}&view=week`)
    await hold(page, 2, { right: -2 })
    await expect(preview(page)).toContainText('16:00–17:00')
    await page.mouse.up()
    await expect(card(page, 2)).toHaveAccessibleName(/16:00–17:00/)
    await expectAccessible(page)
  })

  await test.step('and the second therapist is on the left', async () => {
    await page.getByRole('button', { name: messages('ar', 'diary').views.day, exact: true }).click()
    await expect(page.getByRole('heading', { name: COLLEAGUE })).toBeVisible()
    await hold(page, 3, { right: -1, down: 1 })
    await expect(preview(page)).toContainText('13:00–14:00')
    await page.mouse.up()
    await expect.poll(() => stored(3)).toEqual({ date: TOMORROW, time: '13:00', therapistId: 2 })
  })

  await test.step('paper gets the day sheet alone', async () => {
    await page.emulateMedia({ media: 'print' })
    await expect(page.getByRole('row')).toHaveText([
      /Guest 2\+49 171 3920002.*Sample note/,
      /Guest 1/,
      /Guest 3/,
    ])
    await expect(page.getByRole('navigation')).toHaveCount(0)
    await expect(card(page, 1)).toBeHidden()
  })
})

test("a short gap starts with its therapist's treatments, and warns only once one is too long", async ({
  page,
}) => {
  const { body: specialist } = await owner.post('/api/admin/therapists', {
    name: 'Sample Specialist',
    serviceIds: [FACIAL_60],
  })
  await owner.put(`/api/admin/services/${FACIAL_60}`, { name: { en: 'Sample facial' } })
  await owner.post('/api/admin/blocked-slots', {
    date: TOMORROW,
    time: '10:20',
    endTime: '12:00',
    therapistId: specialist.id,
  })
  await page.goto(DAY)
  await page.getByRole('button', { name: /^Book free time.*Specialist.*10:00–10:20/ }).press('Enter')
  const form = page.getByRole('dialog', { name: 'New booking' })
  const first = form.getByRole('group', { name: 'Treatments' }).locator('[aria-pressed]').first()
  await expect(first).toContainText('Sample facial')
  await expect(form.getByRole('group', { name: 'Free times' })).toContainText('12:00')
  await expect(form.getByRole('status')).not.toContainText('not free')
  await first.click()
  await expect(form.getByRole('status')).toContainText('10:00 is not free')
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the agenda offers gaps, and a long press moves a booking', async ({ page, context }) => {
    await page.goto('/admin/diary')
    const agenda = page.getByRole('list', { name: 'Agenda' })
    await expect(agenda).toContainText(/Now 09:0\d/)
    await page.getByRole('button', { name: /Tuesday,? 2 March/ }).tap()
    await expect(page).toHaveURL(DAY)
    await expect(agenda.getByRole('listitem')).toHaveText([
      /^10:00–11:00.*is free/,
      /^10:00–20:00.*Sample Colleague/,
      /^11:00.*Guest 1/,
      /^12:00–14:00/,
      /^14:00.*Guest 2.*Sample note/,
      /^15:00–20:00/,
    ])
    await expectAccessible(page)

    await test.step('a gap opens the form at its time', async () => {
      await agenda.getByRole('button', { name: /^Book.*12:00–14:00/ }).tap()
      await expect(page.getByRole('dialog', { name: 'New booking' })).toContainText('12:00')
      await page.getByRole('button', { name: 'Close' }).tap()
    })

    await test.step('a cancelled booking leaves the list and stays within reach', async () => {
      await owner.put('/api/admin/bookings/2', { status: 'cancelled', cancelReason: 'no-show' })
      await page.getByRole('button', { name: '1 no-show', exact: true }).tap()
      await page.getByRole('button', { name: /Guest 2.*No-show/ }).tap()
      await expect(page.getByRole('button', { name: 'Restore' })).toBeVisible()
    })

    await test.step('long press', async () => {
      await page.goto(`${DAY}&view=day`)
      const { x, y, height } = await measure(card(page, 1))
      const screen = await context.newCDPSession(page)
      const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints })
      await touch('touchStart', { x, y })
      await expect(preview(page)).toContainText('11:00–12:00')
      await touch('touchMove', { x, y: y + height })
      await expect(preview(page)).toContainText('12:00–13:00')
      await touch('touchEnd')
      await expect(card(page, 1)).toHaveAccessibleName(/12:00–13:00/)
    })

    await test.step('a failed refresh is said, and the day stays', async () => {
      await context.setOffline(true)
      await expect(page.getByRole('main').getByText('The diary could not be refreshed')).toBeVisible()
      await expect(card(page, 1)).toBeVisible()
    })
  })
})

test('no-shows are counted apart from cancellations', async ({ page }) => {
  await owner.put('/api/admin/bookings/1', { status: 'cancelled' })
  await owner.put('/api/admin/bookings/2', { status: 'cancelled', cancelReason: 'no-show' })
  await page.goto(DAY)
  await expect(page.getByRole('button', { name: '1 cancelled · 1 no-show', exact: true })).toBeVisible()
})

test('a move says what is amiss: offline, into the past, and undone into a block', async ({
  page,
  context,
  salon,
}) => {
  await owner.post('/api/admin/blocked-slots', { date: TOMORROW, time: '11:00', therapistId: 1 })
  await salon.setClock(`${TOMORROW}T09:40:00Z`)
  owner = await salon.owner()
  await signInBrowser(page)
  await page.goto(DAY)
  async function moveBy(steps) {
    await hold(page, 1, steps)
    await expect(preview(page)).toBeVisible()
    await page.mouse.up()
  }

  await expect(card(page, 1)).toBeVisible()
  await context.setOffline(true)
  await moveBy({ right: 1 })
  await expect(page.getByRole('main').getByText('The diary could not be refreshed')).toBeVisible()
  await expect(toast(page)).toContainText(messages('en', 'desk').changeFailed)
  await context.setOffline(false)
  await expect(page.getByText('The diary could not be refreshed')).toBeHidden()

  await moveBy({ right: 1, down: -0.5 })
  await expect(toast(page)).toContainText(/10:30.*This time is in the past/)
  await toast(page).getByRole('button', { name: 'Undo' }).click()
  await expect(toast(page)).toContainText(messages('en', 'desk').undone)
  expect(await stored(1)).toMatchObject({ time: '11:00', therapistId: 1 })
})

test('an evening that runs past midnight stays together', async ({ page, salon }) => {
  await page.goto('/admin/settings?section=hours')
  await page.getByLabel('Tuesday, period 1: from').fill('20')
  await page.getByLabel('Tuesday, period 1: until').fill('2')
  await expect(page.getByText('next morning')).toBeVisible()
  const saved = page.waitForResponse((reply) => reply.request().method() === 'PUT')
  await page.getByLabel('Tuesday, period 1: until').press('Enter')
  expect((await saved).ok()).toBe(true)
  const { id } = (await enter(3, { time: '23:30' })).body

  await test.step('a drag across midnight gives the next date', async () => {
    await page.goto(DAY)
    await hold(page, 3, { down: 1 })
    await expect(preview(page)).toContainText('00:30–01:30')
    await page.mouse.up()
    await expect(card(page, 3)).toHaveAccessibleName(/3 Mar.*00:30–01:30/)
    expect(await stored(id)).toMatchObject({ date: '2027-03-03', time: '00:30' })
  })

  await test.step('at 00:10, today is the running evening', async () => {
    await salon.setClock(`${TOMORROW}T23:10:00Z`)
    await signInBrowser(page)
    await page.goto('/admin/diary')
    await expect(page.getByRole('heading', { level: 1 })).toContainText('2 March')
    await page.getByRole('button', { name: /^Book free time.*01:30–02:00/ }).press('Enter')
    await expect(page.getByRole('dialog', { name: 'New booking' })).toContainText(/3 Mar.*01:30/)
  })
})

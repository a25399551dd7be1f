import { readFileSync } from 'node:fs'
import { eventsIn } from '../support/calendars'
import { FACIAL_60, guestRequest } from '../support/guests'
import { startMailServer } from '../support/mail-server'
import { expect, expectAccessible, PHONE, test as base } from './fixtures'
import { GUEST, showAllTimes, storedBookings, wizardOn } from './wizard-steps'

const THURSDAY = '2027-03-04'
const SATURDAY = '2027-03-06'

const test = base.extend({
  mail: async ({}, use) => {
    const server = await startMailServer()
    await use(server)
    await server.stop()
  },
  serverEnv: ({ mail }, use) => use(mail.env),
})

test.use(PHONE)

test('a guest moves and cancels by the link in her mail, and her time goes to the waiting list', async ({
  page,
  salon,
  mail,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  const heading = page.getByRole('heading', { level: 1 })
  const mailTo = (address, fits) => mail.received((each) => each.recipients.includes(address) && fits(each))
  const guestMail = (sequence) =>
    mailTo(GUEST.email, ({ calendar }) => eventsIn(calendar)[0].sequence === sequence)
  // The mail names PUBLIC_URL, while the server has whichever port was free.
  const linkIn = ({ links }, path) =>
    links.find((link) => link.includes(path)).replace(mail.env.PUBLIC_URL, '')
  const requested = []
  page.on('request', (request) => requested.push(request.url(), request.headers().referer))

  const wizard = wizardOn(page)
  await wizard.book({ date: THURSDAY })
  const link = linkIn(await guestMail(0), '/en/visit#')
  await expect(wizard.receipt().getByRole('link', { name: wizard.text.manage })).toHaveAttribute(
    'href',
    /^\/en\/visit#1\./,
  )

  await page.goto(link)
  await expect(heading).toHaveText('Your request has arrived')
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/)
  await expect(page.locator('meta[name=referrer]')).toHaveAttribute('content', 'no-referrer')
  await expectAccessible(page)

  await button('Move').click()
  await page.locator(`[data-day="${SATURDAY}"] button`).click()
  await showAllTimes(page)
  await button('11:00').click()
  await salon.visitor().post('/api/booking', guestRequest(2, { date: SATURDAY, time: '11:00' }))
  await button('Move appointment').click()
  await expect(page.getByRole('alert').filter({ hasText: 'This time is not available' })).toBeVisible()
  await showAllTimes(page)
  await button('10:00').click()
  await expect(button('11:00')).toBeHidden()
  await button('Move appointment').click()
  await expect(heading).toHaveText('Your new time is requested')
  await expect(heading).toBeFocused()

  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Add to calendar' }).click()
  const [event] = eventsIn(readFileSync(await (await download).path()))
  expect(event.start).toBe('2027-03-06T09:00:00Z')
  const invitation = {
    method: 'REQUEST',
    attendees: [{ address: 'MAILTO:guest@example.org', rsvp: 'FALSE' }],
  }
  expect(eventsIn((await guestMail(1)).calendar)).toEqual([{ ...event, ...invitation }])

  const waiter = guestRequest(3)
  const wish = { serviceIds: [FACIAL_60], dates: [SATURDAY], dayParts: ['morning'], locale: 'en' }
  expect((await salon.visitor().post('/api/waiting-list', { ...waiter, ...wish })).status).toBeLessThan(300)

  await button('Cancel').click()
  await button('Yes, cancel').click()
  await expect(heading).toHaveText('This appointment is cancelled')
  expect(eventsIn((await guestMail(2)).calendar)).toMatchObject([{ uid: event.uid, status: 'CANCELLED' }])

  const offer = await mailTo(waiter.email, ({ subject }) => subject.includes('A time has come free'))
  await page.goto(linkIn(offer, '/en/waiting#'))
  await button('Book this time').click()
  await expect(heading).toHaveText('Request received')
  expect(await storedBookings(salon)).toMatchObject([
    { name: waiter.name, date: SATURDAY, time: '10:00', status: 'pending' },
    { time: '11:00' },
    { name: GUEST.name, date: SATURDAY, time: '10:00', status: 'cancelled' },
  ])
  expect([...requested, salon.output()].join()).not.toContain(link.split('#')[1])
})

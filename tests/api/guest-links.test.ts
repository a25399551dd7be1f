import { readFragment } from '@/lib/bookings/waiting-list/link-fragment'
import { offerFreedTimes } from '@/lib/bookings/waiting-list/server/offer-freed-times'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { ask, book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import { FACIAL_60, guestRequest, LASER_60 } from '../support/guests'
import { queueNotices, useMailServer } from '../support/mail'
import { expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'
import { addTherapist } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })
const smtp = useMailServer()

const THURSDAY = '2027-03-04'
const VISIT = { date: THURSDAY, locale: 'en' }
const { name, email: HERS, phone: HER_NUMBER } = guestRequest(1)
const RIGHT = { email: 'right@example.org', phone: '0171 3920077' }
const NOTE = 'Course and member prices are applied at the salon.'

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const holder = (link) => visitor({ 'x-visit-token': new URL(link).hash.slice(1) })
const page = async (link) => (await holder(link).get('/api/visit')).body
const statuses = (...links) =>
  Promise.all(links.map(async (link) => (await holder(link).get('/api/visit')).status))
const follow = (action, link, more) =>
  visitor().post(`/api/waiting-list/${action}`, { ...readFragment(new URL(link).hash), ...more })
const join = (changes) =>
  visitor().post('/api/waiting-list', {
    ...guestRequest(1, VISIT),
    serviceIds: [FACIAL_60],
    dates: [THURSDAY],
    ...changes,
  })

/** The mails that reach an address once the time to undo a slip has passed. */
async function mailsTo(address) {
  setClock(Date.now() + UNDO_WINDOW_MS)
  await offerFreedTimes(new Date())
  return (await smtp.deliver()).filter(({ recipients }) => recipients.includes(address))
}

async function mailedLink(address) {
  return (await mailsTo(address)).at(-1).links[0]
}

async function whatsapp(id, kind = 'confirm') {
  const text = new URL((await readAdmin(admin, `bookings/${id}/whatsapp`))[kind]).searchParams.get('text')
  return { text, link: text.split('\n').at(-1) }
}

describe('the price that a guest sees', () => {
  const BOTH = { ...VISIT, service: LASER_60, extraServiceIds: [FACIAL_60] }
  const LISTED = { price: 440, listPrice: 440, mayBeReduced: true }
  /** A course share of 160 and a facial of 200, less a gold member's 40%. */
  const OWN = { price: 216, listPrice: 440, mayBeReduced: false }

  beforeEach(async () => {
    await addClient(admin, { name, email: HERS, phone: HER_NUMBER })
    const course = { visits: 3, price: 480, minDays: 21, recommendedDays: 28 }
    await admin.put(`/api/admin/services/${LASER_60}`, { course })
    await admin.post('/api/admin/courses', { clientId: 1, serviceId: LASER_60 })
    await admin.post('/api/admin/memberships', { clientId: 1, type: 'gold' })
  })

  it("is her own in messages to her record's address and number, and the list's for whoever typed", async () => {
    const therapistId = await addTherapist({ name: 'Sample Favourite' })
    const { body: receipt } = await ask(1, { ...BOTH, therapistId })
    expect(receipt.price).toBe(440)
    expect(await page(receipt.manageUrl)).toMatchObject(LISTED)

    const [mail] = await mailsTo(HERS)
    const message = await whatsapp(1)
    for (const text of [mail.text, message.text, (await whatsapp(1, 'remind')).text]) {
      expect(text).toContain('Therapist: Sample Favourite\nPrice incl. VAT: €216.00\n')
      expect(text).not.toContain(NOTE)
    }
    for (const link of [mail.links[0], message.link]) expect(await page(link)).toMatchObject(OWN)
    expect((await readAdmin(admin, 'bookings/1')).discountedPrice).toBe(216)
    expect(
      (await holder(receipt.manageUrl).put('/api/visit', { ...VISIT, time: '11:00' })).body,
    ).toMatchObject(LISTED)
  })

  it("is the list's at an address that was only typed, as it is for a stranger", async () => {
    await book(1, { ...BOTH, email: 'typed@example.org' })
    await book(2, { ...BOTH, time: '10:00' })
    await smtp.deliver()
    for (const [mail] of [smtp.to('typed@example.org'), smtp.to('guest2@example.org')]) {
      expect(mail.text).toContain(`Price incl. VAT: €440.00\n${NOTE}`)
      expect(mail.text).not.toContain('Therapist')
      expect(mail.html).toContain(NOTE)
      expect(await page(mail.links[0])).toMatchObject(LISTED)
    }
    expect(await page((await whatsapp(1)).link)).toMatchObject(OWN)
  })

  it("is the list's at a number that was only typed, until that is on her record", async () => {
    await book(1, { ...BOTH, phone: RIGHT.phone })
    const { text, link } = await whatsapp(1)
    expect(text).toContain(`€440.00\n${NOTE}`)
    expect(await page(link)).toMatchObject(LISTED)
    await admin.put('/api/admin/clients/1', { secondPhone: RIGHT.phone })
    expect(await page(link)).toMatchObject(OWN)
  })

  it('is her own wherever staff entered the booking', async () => {
    await admin.post('/api/admin/bookings', guestRequest(1, { ...BOTH, email: 'once@example.org' }))
    expect(await page(await mailedLink('once@example.org'))).toMatchObject(OWN)
  })

  it('follows the same rule on the waiting list, and in the visit booked from there', async () => {
    const id = await book(2, VISIT)
    const { waitingUrl } = (await join({ serviceIds: [LASER_60, FACIAL_60] })).body
    await admin.put(`/api/admin/bookings/${id}`, { status: 'cancelled' })
    const offer = (await mailsTo(HERS)).at(-1)
    expect(offer.text).toContain('€216.00')
    expect((await follow('look', waitingUrl)).body).toMatchObject(LISTED)
    expect((await follow('look', offer.links[0])).body).toMatchObject(OWN)
    expect(await page((await follow('book', offer.links[0])).body.booking.manageUrl)).toMatchObject(OWN)
    expect(await page((await follow('look', waitingUrl)).body.booking.manageUrl)).toMatchObject(LISTED)
  })
})

describe.each(['bookings', 'clients'])('a correction under /api/admin/%s', (records) => {
  const correct = (changes) => admin.put(`/api/admin/${records}/1`, changes)
  let plain, mailed, texted
  beforeEach(async () => {
    plain = (await ask(1, VISIT)).body.manageUrl
    mailed = await mailedLink(HERS)
    texted = (await whatsapp(1)).link
  })

  it("of the address ends that address's link and calendar file, and mails a new one", async () => {
    const files = [(await page(plain)).calendarPath, (await page(mailed)).calendarPath]
    await correct({ email: RIGHT.email })
    expect(await statuses(plain, mailed, texted)).toEqual([404, 404, 200])
    expect((await holder(mailed).delete('/api/visit')).status).toBe(404)
    for (const file of files) expect((await visitor().get(file)).status).toBe(404)
    const { calendarPath } = await page(await mailedLink(RIGHT.email))
    expect((await visitor().get(calendarPath)).status).toBe(200)
  })

  it("of the number ends that number's link, and needs no mail", async () => {
    await correct({ phone: RIGHT.phone })
    expect(await statuses(plain, texted, mailed, (await whatsapp(1)).link)).toEqual([404, 404, 200, 200])
    expect(await mailsTo(HERS)).toEqual([])
  })

  it('of anything else ends no link, and one that is taken back leaves hers working', async () => {
    await correct({ name: 'Sample Corrected', email: HERS, phone: HER_NUMBER })
    expect(await statuses(plain, mailed, texted)).toEqual([200, 200, 200])
    await correct({ email: RIGHT.email })
    await correct({ email: HERS })
    expect([await mailsTo(HERS), await statuses(mailed)]).toEqual([[], [200]])
  })

  it('replaces, once, the plain link that an earlier release mailed', async () => {
    await write((tx) => tx.booking.updateMany({ data: { wasPlainLinkSent: true } }))
    await correct({ phone: '0171 3920066' })
    await correct({ phone: RIGHT.phone })
    const mails = await mailsTo(HERS)
    expect(mails).toMatchObject([{ subject: 'A new link to your appointment' }])
    expect(await statuses(plain, mails[0].links[0])).toEqual([404, 200])
  })

  it("reaches her waiting entry and not her sister's", async () => {
    const { waitingUrl } = (await join()).body
    const wrong = await mailedLink(HERS)
    const sisters = (await join({ name: 'Sample Sister' })).body.waitingUrl
    await correct({ email: RIGHT.email })
    const right = (await mailsTo(RIGHT.email))
      .flatMap(({ links }) => links)
      .find((link) => link.includes('/waiting#'))
    const replies = await Promise.all([waitingUrl, wrong, right, sisters].map((link) => follow('look', link)))
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 200, 200])
  })
})

it('a correction on the booking that made her record goes to the record, and one on a later booking does not', async () => {
  const addressOnRecord = async () => (await readAdmin(admin, 'clients/1')).email
  await book(1, VISIT)
  await admin.put('/api/admin/bookings/1', { email: RIGHT.email })
  expect(await addressOnRecord()).toBe(RIGHT.email)

  setClock(Date.now() + UNDO_WINDOW_MS)
  await book(1, { ...VISIT, time: '17:00', email: RIGHT.email })
  expect((await admin.put('/api/admin/bookings/2', { email: HERS })).body.clientId).toBe(1)
  expect(await addressOnRecord()).toBe(RIGHT.email)
})

it('a corrected second number ends the links that went to it', async () => {
  await addClient(admin, { name, phone: HER_NUMBER, secondPhone: '0171 3920066' })
  await book(1, { ...VISIT, phone: '0171 3920066' })
  const { link } = await whatsapp(1)
  await admin.put('/api/admin/clients/1', { secondPhone: RIGHT.phone })
  expect(await statuses(link, (await whatsapp(1)).link)).toEqual([404, 200])
})

describe('a waiting entry', () => {
  it('keeps its place when staff correct it, and its offer goes to the right address', async () => {
    const id = await book(2, VISIT)
    await join()
    await admin.put(`/api/admin/bookings/${id}`, { status: 'cancelled' })
    const wrong = await mailedLink(HERS)
    const [{ fits }] = await readAdmin(admin, 'waiting-list')
    const texted = new URL(fits[0].whatsappUrl).searchParams.get('text').split('\n')[1]

    expectInvalid(await admin.put('/api/admin/waiting-list/1', { phone: '' }), 'phone')
    expect((await admin.put('/api/admin/waiting-list/1', RIGHT)).status).toBe(200)
    for (const link of [wrong, texted]) expect((await follow('book', link)).status).toBe(404)
    const offer = (await mailsTo(RIGHT.email)).find(({ subject }) => subject === 'A time has come free')
    expect((await follow('book', offer.links[0])).body.state).toBe('booked')
  })

  it('stays one entry when she corrects her name along with her days', async () => {
    const token = new URL((await join()).body.waitingUrl).hash.slice(1)
    await join({ name: 'Sample Corrected', dates: ['2027-03-06'], token })
    expect(await read.waitingEntry.findMany()).toMatchObject([
      { name: 'Sample Corrected', dates: ['2027-03-06'] },
    ])
  })

  it('sends nothing more to an address that she corrects in the form', async () => {
    const first = (await join()).body.waitingUrl
    await queueNotices()
    const { waitingUrl } = (await join({ email: RIGHT.email, token: new URL(first).hash.slice(1) })).body
    expect(await mailsTo(HERS)).toEqual([])
    expect(smtp.to(RIGHT.email)).toHaveLength(1)
    expect([(await follow('look', first)).status, (await follow('look', waitingUrl)).status]).toEqual([
      404, 200,
    ])
    expect(await read.waitingEntry.count()).toBe(1)
  })

  it('books nothing at a price above the one that her page showed', async () => {
    const { waitingUrl } = (await join()).body
    const take = (expectedPrice) =>
      follow('book', waitingUrl, { date: THURSDAY, time: '14:00', expectedPrice })
    const { price } = (await follow('look', waitingUrl)).body
    await admin.put(`/api/admin/services/${FACIAL_60}`, { price: 260 })
    expect(await take(price)).toMatchObject({ status: 409, body: { code: 'price_raised' } })
    expect(await read.booking.count()).toBe(0)
    expect((await take(260)).body.state).toBe('booked')
  })

  it('hands out no link to a visit whose address was corrected', async () => {
    await join()
    const wrong = await mailedLink(HERS)
    const { booking } = (await follow('book', wrong, { date: THURSDAY, time: '14:00' })).body
    await admin.put('/api/admin/bookings/1', { name: 'Sample Corrected' })
    await admin.put('/api/admin/bookings/1', { email: RIGHT.email })
    expect(await statuses(booking.manageUrl)).toEqual([404])
    expect((await follow('look', wrong)).body).toMatchObject({ state: 'closed', booking: null })
  })
})

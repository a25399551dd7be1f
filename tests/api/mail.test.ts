import { applyRetention } from '@/lib/clients/privacy/server/apply-retention'
import { queueReminders } from '@/lib/messaging/notices/server/queue-reminders'
import { requestPasswordMail } from '@/lib/messaging/notices/server/request-password-mail'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { environment } from '@/lib/platform/runtime/environment'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { ask, book } from '../support/bookings'
import { eventsIn } from '../support/calendars'
import { guestRequest, LASER_60 } from '../support/guests'
import { queueNotices, sendDueMail, useMailServer } from '../support/mail'
import { OWNER } from '../support/owner'
import { atOnce } from '../support/replies'
import { changeSettings, setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()
const server = useMailServer()

const GUEST = 'guest1@example.org'
/** A Wednesday, two days after NOW. */
const VISIT = { date: '2027-03-03', locale: 'en' }
const REMINDER_TIME = '2027-03-02T13:00:00Z'

let owner
beforeEach(async () => {
  owner = await signedInAdmin()
})

const pass = (ms) => setClock(Date.now() + ms)
const subjects = (mails) => mails.map(({ subject }) => subject)
const toGuest = (mails) => mails.filter(({ recipients }) => recipients[0] === GUEST)
const outbox = async (query = '') => (await owner.get(`/api/admin/mail${query}`)).body

async function change(id, update) {
  expect((await owner.put(`/api/admin/bookings/${id}`, update)).status).toBe(200)
}

/** What the guest gets once a change by staff has settled. */
async function settled() {
  pass(UNDO_WINDOW_MS)
  return toGuest(await server.deliver())
}

/** A confirmed visit of which she has been told. */
async function confirmedVisit(changes) {
  const id = await book(1, { ...VISIT, ...changes })
  await change(id, { status: 'confirmed' })
  expect(await settled()).toHaveLength(2)
  return id
}

/** Two workers look at once. */
async function remindersAt(instant) {
  setClock(instant)
  await atOnce(2, () => queueReminders(new Date()))
  return toGuest(await server.deliver())
}

const eventOf = ({ calendar }) => eventsIn(calendar)[0]

describe('a request', () => {
  it('is answered at once in her language, and reported to the salon in its own', async () => {
    const { body } = await ask(1, { ...VISIT, name: 'Sample Guest', service: LASER_60 })
    const [hers, salons] = await server.deliver()
    const { name, preparation } = await read.service.findUnique({ where: { id: LASER_60 } })

    expect(hers).toMatchObject({
      recipients: [GUEST],
      from: { name: 'Almas', address: 'no-reply@salon.example' },
      subject: expect.stringMatching(/^Request received: Wednesday,? 3 March, 14:00$/),
      links: [expect.stringMatching(/^http:\/\/salon\.example\/en\/visit#1\.[\w-]{43}$/)],
    })
    for (const part of ['Sample Guest', '14:00–15:00', name.en, preparation.en])
      expect(hers.text).toContain(part)
    expect(hers.html).toContain(`href="${hers.links[0]}"`)
    expect(eventOf(hers)).toMatchObject({ status: 'TENTATIVE', start: '2027-03-03T13:00:00Z' })
    expect(hers.calendar).not.toContain(name.en)

    expect(salons).toMatchObject({
      recipients: [OWNER.username],
      replyTo: [{ address: GUEST }],
      subject: 'Neue Anfrage: Mi., 3. März, 14:00 · Sample Guest',
      links: [`http://salon.example/admin/bookings/${body.bookingId}`],
    })
  })

  it.each(['de', 'ar', 'tr'])('is worded in %s, in its direction', async (locale) => {
    await changeSettings({ autoConfirm: true })
    await book(1, { ...VISIT, locale })
    const [{ html, subject }] = await server.deliver()
    expect(html).toContain(`<html lang="${locale}" dir="${locale === 'ar' ? 'rtl' : 'ltr'}">`)
    expect(subject).toContain({ de: 'Termin bestätigt', ar: 'تم تأكيد', tr: 'onaylandı' }[locale])
  })

  it('makes one mail when it is sent again with its key, and none when it is refused', async () => {
    await atOnce(3, () => ask(1, VISIT, { 'idempotency-key': 'k' }))
    expect((await ask(2, VISIT)).status).toBe(409)
    expect((await server.deliver()).flatMap(({ recipients }) => recipients)).toEqual([GUEST, OWNER.username])
  })

  it.each(['<img src=x> Eva\r\nBcc: other@example.org', '=?utf-8?B?RXZh?=', '=1+1 prize.example'])(
    'keeps the name %j as text for the salon, and from the address that was typed',
    async (name) => {
      await book(1, { ...VISIT, name })
      const [hers, salons] = await server.deliver()
      const line = name.replace('\r\n', ' ')
      expect(hers.text).toContain('Hello,')
      expect(hers.text + hers.html + hers.calendar).not.toMatch(/Eva|RXZh|prize/)
      expect(salons.recipients).toEqual([OWNER.username])
      expect(salons.headers.map(({ key }) => key)).not.toContain('bcc')
      expect(salons.subject).toContain(line.replace('=?', '= ?'))
      expect(salons.text).toContain(line)
      expect(salons.html).not.toContain('<img')
    },
  )

  it('cannot flood one address', async () => {
    for (let n = 0; n < 31; n++) {
      const date = `2027-03-0${2 + (n % 3) + (n === 30 ? 4 : 0)}`
      const request = { email: GUEST, date, time: `${10 + (Math.floor(n / 3) % 10)}:00` }
      expect((await ask(n + 1, request, { 'x-forwarded-for': `192.0.2.${n}` })).status).toBe(200)
    }
    await queueNotices()
    await write((tx) => tx.notice.deleteMany({ where: { kind: 'newBooking' } }))
    expect(await server.deliver()).toHaveLength(30)
    const wish = { ...guestRequest(1), serviceIds: [LASER_60], dates: [VISIT.date] }
    expect((await visitor().post('/api/waiting-list', wish)).status).toBe(200)
    expect(await server.deliver()).toEqual([])
  })
})

describe('changes', () => {
  it('booked, moved twice and cancelled is one event with a rising sequence, whose Arabic survives folding', async () => {
    const name = 'صالون الماس للتجميل والعناية بالبشرة وإزالة الشعر بالليزر'
    await changeSettings({ name, street: 'شارع النموذج 1; الطابق 2, يسار', email: 'desk@example.org' })
    environment().MAIL_FROM = 'post@schön.example'
    const { body } = await ask(1, { ...VISIT, locale: 'ar' })
    await server.deliver()
    await change(body.bookingId, { time: '16:00' })
    await settled()
    const token = { 'x-visit-token': body.manageUrl.split('#')[1] }
    expect((await visitor().put('/api/visit', { date: '2027-03-04', time: '11:00' }, token)).status).toBe(200)
    expect(subjects(await server.deliver())[1]).toContain('Verschoben auf Do., 4. März, 11:00')
    expect((await visitor().delete('/api/visit', token)).status).toBe(200)
    expect(subjects(await server.deliver())[1]).toContain('Abgesagt')

    environment().MAIL_FROM = undefined
    const events = server.to(GUEST).map(eventOf)
    expect(events.map(({ sequence, method, status, start }) => [sequence, method, status, start])).toEqual([
      [0, 'REQUEST', 'TENTATIVE', '2027-03-03T13:00:00Z'],
      [1, 'REQUEST', 'TENTATIVE', '2027-03-03T15:00:00Z'],
      [2, 'REQUEST', 'TENTATIVE', '2027-03-04T10:00:00Z'],
      [3, 'CANCEL', 'CANCELLED', '2027-03-04T10:00:00Z'],
    ])
    expect(new Set(events.map(({ uid }) => uid)).size).toBe(1)
    for (const mail of server.to(GUEST)) {
      const { method, organizer, attendees } = eventOf(mail)
      expect(mail.raw).toContain(`text/calendar; charset=utf-8; method=${method}`)
      expect(organizer).toBe(`mailto:${mail.from.address}`)
      expect(attendees).toEqual([{ address: `MAILTO:${GUEST}`, rsvp: 'FALSE' }])
    }
    expect(events[0].summary).toContain(name)
    expect(events[0].location).toContain('شارع النموذج 1; الطابق 2, يسار')
    const lines = server.to(GUEST)[0].calendar.split(/\r?\n/)
    expect(lines.some((line) => line.startsWith(' '))).toBe(true)
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75)
  })

  it('a slip that is taken back sends nothing, nor does what is no news to her', async () => {
    const id = await confirmedVisit()
    const back = { status: 'confirmed', time: '14:00' }
    for (const updates of [
      [{ status: 'cancelled' }, back],
      [{ status: 'pending' }, back],
      [{ time: '16:00' }, { status: 'cancelled' }, back],
      [{ status: 'completed' }, back],
      [{ status: 'cancelled' }, { cancelReason: 'no-show' }, back],
      [{ note: 'Sample note' }],
      [{ status: 'cancelled', cancelReason: 'no-show' }],
    ]) {
      for (const update of updates) {
        await change(id, update)
        pass(5000)
        expect(await server.deliver()).toEqual([])
      }
      expect(await settled()).toEqual([])
    }
    expect(await outbox(`?bookingId=${id}`)).toHaveLength(3)
  })

  it('several edits in a row are one mail, which names the time she knew', async () => {
    const id = await confirmedVisit()
    await change(id, { time: '16:00' })
    await change(id, { time: '17:00' })
    const mails = await settled()
    expect(subjects(mails)).toEqual([expect.stringMatching(/moved.*17:00/)])
    expect(mails[0].text).toMatch(/Previously: .*14:00/)
  })

  it('a time that she chooses herself is not announced as settled', async () => {
    await confirmedVisit()
    const token = { 'x-visit-token': server.to(GUEST)[0].links[0].split('#')[1] }
    await visitor().put('/api/visit', { date: '2027-03-04', time: '11:00' }, token)
    expect(subjects(await settled())).toEqual([expect.stringMatching(/^New time, not yet confirmed.*11:00/)])
  })

  it('a change that is taken back after she was told is told again', async () => {
    const id = await confirmedVisit()
    await change(id, { status: 'cancelled' })
    expect(subjects(await settled())).toEqual([expect.stringContaining('Appointment cancelled')])
    await change(id, { status: 'confirmed' })
    expect(subjects(await settled())).toEqual([expect.stringContaining('Appointment confirmed')])
  })

  it('a booking at the desk is confirmed, unless it is past or cancelled straight away', async () => {
    const enter = async (changes) =>
      (await owner.post('/api/admin/bookings', guestRequest(1, { ...VISIT, ...changes }))).body.id
    expect(await enter({ date: '2027-02-28' })).toBe(1)
    await change(await enter({ time: '10:00' }), { status: 'cancelled' })
    await enter()
    pass(UNDO_WINDOW_MS)
    expect(subjects(await server.deliver())).toEqual([expect.stringMatching(/confirmed.*14:00/)])
  })

  it('a corrected address gets the confirmation, and the wrong one nothing more', async () => {
    server.refuse(550)
    await book(1, VISIT)
    await server.deliver()
    server.refuse(null)
    expect((await owner.put('/api/admin/clients/1', { email: 'right@example.org' })).status).toBe(200)
    expect(await settled()).toEqual([])
    expect(subjects(server.to('right@example.org'))).toEqual([expect.stringContaining('Request received')])
  })
})

describe('reminders', () => {
  it('come once, a day ahead, with her link and no other', async () => {
    await confirmedVisit()
    expect(await remindersAt('2027-03-02T12:59:00Z')).toEqual([])
    const mails = await remindersAt(REMINDER_TIME)
    expect(subjects(mails)).toEqual([expect.stringMatching(/^Reminder.*14:00/)])
    expect(mails[0].links).toEqual([expect.stringContaining('/en/visit#')])
    await owner.put('/api/admin/settings', { timeZone: 'Europe/London' })
    expect(await remindersAt('2027-03-02T15:00:00Z')).toEqual([])
  })

  it('are found among more near visits than one query can name', async () => {
    const { id, ...booking } = await read.booking.findUnique({ where: { id: await confirmedVisit() } })
    const later = { ...booking, startsAt: new Date(booking.startsAt.getTime() + HOUR_MS) }
    await write((tx) => tx.booking.createMany({ data: Array(1200).fill(later) }))
    expect(await remindersAt(REMINDER_TIME)).toHaveLength(1)
    expect(await read.notice.count({ where: { kind: 'reminder', bookingId: id } })).toBe(1)
  })

  it('follow a move', async () => {
    await change(await confirmedVisit(), { date: '2027-03-04', time: '11:00' })
    await settled()
    expect(await remindersAt(REMINDER_TIME)).toEqual([])
    expect(subjects(await remindersAt('2027-03-03T10:00:00Z'))).toEqual([
      expect.stringMatching(/4 March, 11:00/),
    ])
  })

  it.each([
    ['cancelled', (id) => change(id, { status: 'cancelled' })],
    ['unconfirmed', (id) => change(id, { status: 'pending' })],
    ['in a salon that sends none', () => changeSettings({ reminderMinutes: 0 })],
  ])('are not sent for a visit that is %s', async (_, alter) => {
    await alter(await confirmedVisit())
    await settled()
    expect(await remindersAt(REMINDER_TIME)).toEqual([])
  })

  it('do not follow on the heels of a confirmation', async () => {
    await confirmedVisit({ date: '2027-03-01', time: '18:00' })
    expect(await remindersAt('2027-03-01T12:00:00Z')).toEqual([])
  })

  it('wait out the night when the first attempt fails', async () => {
    await confirmedVisit()
    server.refuse(451)
    await remindersAt(REMINDER_TIME)
    server.refuse(null)
    expect(await remindersAt('2027-03-02T22:00:00Z')).toEqual([])
    expect(await remindersAt('2027-03-03T06:59:00Z')).toEqual([])
    expect(await remindersAt('2027-03-03T07:00:00Z')).toHaveLength(1)
  })

  it('are dropped if the visit is cancelled while they wait', async () => {
    const id = await confirmedVisit()
    setClock(REMINDER_TIME)
    await queueReminders(new Date())
    await write((tx) => tx.booking.update({ where: { id }, data: { status: 'cancelled' } }))
    expect(await server.deliver()).toEqual([])
  })
})

describe('the outbox', () => {
  const testMail = async () => (await owner.post('/api/admin/mail/test')).body.id
  const stateOf = async (id) => (await owner.get(`/api/admin/mail/${id}`)).body

  it('retries with growing pauses, and shows why', async () => {
    server.refuse(451, 'Greylisted')
    await book(1, VISIT)
    const pauses = []
    for (let attempt = 0; attempt < 3; attempt++) {
      await server.deliver()
      pauses.push(Date.parse((await stateOf(1)).nextAttemptAt) - Date.now())
      pass(pauses.at(-1))
    }
    expect(pauses).toEqual([15_000, 30_000, 60_000])
    const problem = {
      status: 'waiting',
      failure: 'deferred',
      failureDetail: expect.stringContaining('Greylisted'),
    }
    expect(await outbox('?status=problems')).toMatchObject([problem, problem])
    server.refuse(null)
    expect(await server.deliver()).toHaveLength(2)
    expect(await outbox('?status=problems')).toEqual([])
  })

  it('gives up on an address that is refused for good, until staff retry or discard it', async () => {
    server.refuse(550)
    const [first, second] = [await testMail(), await testMail()]
    for (let attempt = 0; attempt < 5; attempt++) await settled()
    expect(await stateOf(first)).toMatchObject({ status: 'failed', failure: 'refused', attempts: 3 })
    server.refuse(null)
    pass(2 * HOUR_MS)
    await owner.post(`/api/admin/mail/${first}/retry`)
    await owner.post(`/api/admin/mail/${second}/discard`)
    expect(subjects(await server.deliver())).toHaveLength(1)
    expect((await outbox()).map(({ status }) => status)).toEqual(['dropped', 'sent'])
    expect((await owner.post(`/api/admin/mail/${first}/retry`)).status).toBe(409)
  })

  it('a hanging server holds up no booking, and its mail is tried again after the timeout', async () => {
    const { offered, release } = server.hang()
    environment().SMTP_URL += '?socketTimeout=500'
    const id = await testMail()
    const sending = server.deliver()
    const { messageId } = await offered
    const { status } = await ask(1, VISIT)
    await queueNotices()
    await write((tx) => tx.notice.deleteMany({ where: { id: { not: id } } }))
    await sending
    expect(status).toBe(200)
    expect(await stateOf(id)).toMatchObject({ status: 'waiting', failure: 'timeout' })

    environment().SMTP_URL = server.env.SMTP_URL
    release()
    await settled()
    expect(await stateOf(id)).toMatchObject({ status: 'sent', attempts: 2 })
    expect(server.mails.at(-1).messageId).toBe(messageId)
  })

  it.each([
    ['limit', 550, '5.4.5 Daily user sending limit exceeded'],
    ['sender', 553, '5.7.1 Sender address rejected: not owned by user'],
    ['relay', 554, '5.7.1 Relay access denied'],
  ])('keeps trying while the %s is at fault, and sends once that is over', async (failure, code, text) => {
    server.refuse(code, text)
    const id = await book(1, VISIT)
    for (let attempt = 0; attempt < 5; attempt++) {
      await server.deliver()
      pass(5 * MINUTE_MS)
    }
    const problem = { status: 'waiting', failure, attempts: 5, failureDetail: expect.stringContaining(text) }
    expect(await outbox(`?bookingId=${id}`)).toMatchObject([problem, problem])
    server.refuse(null)
    expect(toGuest(await server.deliver())).toHaveLength(1)
  })

  it('sends a password link ahead of a backlog, even one that is being worked off', async () => {
    await atOnce(3, (n) => book(n, { time: `${10 + n}:00` }))
    const { offered, release } = server.hang()
    const sending = server.deliver()
    await offered
    await requestPasswordMail(OWNER.username, { address: '192.0.2.1', locale: 'en', now: new Date() })
    release()
    const isLink = (await sending).map(({ links }) => links.some((link) => link.includes('?token=')))
    expect(isLink).toEqual([false, true, false, false, false, false, false])
  })

  it('never sends older news after newer', async () => {
    server.refuse(451)
    const id = await book(1, VISIT)
    for (let attempt = 0; attempt < 3; attempt++) await settled()
    server.refuse(null)
    await change(id, { status: 'cancelled' })
    await settled()
    pass(HOUR_MS)
    await server.deliver()
    expect(subjects(server.to(GUEST))).toEqual([expect.stringContaining('Request cancelled')])
  })

  it('two workers send each mail once', async () => {
    await atOnce(5, (n) => book(n, { time: `${10 + n}:00` }))
    await atOnce(2, () => sendDueMail(new Date()))
    expect(new Set(server.mails.map(({ messageId }) => messageId)).size).toBe(10)
    expect(server.mails).toHaveLength(10)
  })

  it('an idle worker needs no write lock', async () => {
    await confirmedVisit()
    await remindersAt(REMINDER_TIME)
    // Either would wait for ever if it asked for the lock that is held here.
    const jobs = await write(() =>
      Promise.all([sendDueMail, queueReminders, applyRetention].map((job) => job(new Date()))),
    )
    expect(jobs).toHaveLength(3)
  })

  it('previews a mail before and after it is sent, without its link', async () => {
    const { body } = await ask(1, VISIT)
    await queueNotices()
    const { preview } = await stateOf(1)
    const [sent] = await server.deliver()
    await change(body.bookingId, { time: '16:00' })
    expect(preview.subject).toBe(sent.subject)
    expect(preview.html).not.toContain('href')
    expect((await stateOf(1)).preview).toEqual(preview)
    expect(JSON.stringify([preview, await read.notice.findMany()])).not.toContain(sent.links[0].split('#')[1])
  })

  it('while mail is off nothing is queued, and nothing stale follows later', async () => {
    const { SMTP_URL } = environment()
    const id = await book(1, { date: '2027-03-10' })
    await queueNotices()
    environment().SMTP_URL = undefined
    await change(id, { status: 'cancelled' })
    await book(2, { date: '2027-03-11' })
    expect((await owner.get('/api/admin/mail/setup')).body.isOn).toBe(false)
    expect((await owner.post('/api/admin/mail/test')).status).toBe(409)
    expect(await outbox()).toHaveLength(2)

    pass(3 * DAY_MS)
    environment().SMTP_URL = SMTP_URL
    expect(await server.deliver()).toEqual([])
    expect(await read.notice.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
      { kind: 'received', status: 'dropped' },
      { kind: 'newBooking', status: 'failed', failure: 'expired' },
    ])
  })

  it('forgets mail after three months', async () => {
    await testMail()
    pass(89 * DAY_MS)
    await book(1, { date: '2027-06-01' })
    await queueNotices()
    pass(7 * DAY_MS)
    await applyRetention(new Date())
    expect(await read.notice.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
      { kind: 'received' },
      { kind: 'newBooking' },
    ])
  })
})

it('a contact message goes to the salon alone, as text, and is erased with its mail', async () => {
  await changeSettings({ email: 'salon@example.org' })
  const message = 'First line\n<script>second</script>'
  await visitor().post('/api/contact', { name: 'Sample Guest', email: GUEST, message })
  const mails = await server.deliver()
  expect(mails).toMatchObject([{ recipients: ['salon@example.org'], replyTo: [{ address: GUEST }] }])
  expect(mails[0].text).toContain('> First line\n> <script>second</script>')
  expect(mails[0].html).not.toContain('<script')
  await owner.delete('/api/admin/messages/1')
  expect(await outbox()).toEqual([])
})

describe('a forgotten password', () => {
  const askFor = (username) => visitor().post('/api/auth/forgot-password', { username })
  const tokenOf = ({ links }) => new URL(links[0]).searchParams.get('token')
  const redeem = async (token) =>
    (await visitor().post('/api/auth/reset-password', { token, password: 'amber-willow-77' })).status

  it('gets a link that works once, and that the back-office never sees', async () => {
    await askFor(OWNER.username.toUpperCase())
    const [mail] = await server.deliver()
    const token = tokenOf(mail)
    expect(mail.recipients).toEqual([OWNER.username])
    const shown = (await owner.get('/api/admin/mail/1')).body
    expect(JSON.stringify([shown, await read.notice.findMany()])).not.toContain(token)
    expect(await read.accountLink.count()).toBe(1)
    expect([await redeem(token), await redeem(token)]).toEqual([200, 400])
  })

  it('has an hour', async () => {
    await askFor(OWNER.username)
    const [mail] = await server.deliver()
    pass(61 * MINUTE_MS)
    expect(await redeem(tokenOf(mail))).toBe(400)
  })

  it('is answered and limited alike for an unknown account', async () => {
    async function replies(username) {
      const all = []
      for (let n = 0; n < 4; n++) all.push(await askFor(username))
      return all.map(({ status, body }) => ({ status, body }))
    }
    const known = await replies(OWNER.username)
    expect(known.map(({ status }) => status)).toEqual([200, 200, 200, 429])
    expect(await replies('nobody@example.org')).toEqual(known)
    expect(await server.deliver()).toHaveLength(3)
  })
})

import { read } from '@/lib/platform/db/read'
import { afterWrite, withEachWrite, write } from '@/lib/platform/db/write'
import { answerOnce, sweepReplays } from '@/lib/platform/http/server/replays'
import { log } from '@/lib/platform/runtime/log'
import { multipart, NEW_PASSWORD, STAFF, statusOf } from '../support/accounts'
import { ask } from '../support/bookings'
import { samplePicture } from '../support/catalog'
import { addClient } from '../support/clients'
import { guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { GERMAN_FILE } from '../support/import-files'
import { NOW } from '../support/owner'
import { atOnce, countStatuses } from '../support/replies'
import { backgroundWrites, createUser, setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

const KEY = { 'idempotency-key': 'a5f1c0de' }
const MESSAGE = { name: 'Sample Guest', email: 'guest@example.org', message: 'A sample question' }
const CLIENT = { name: 'Sample Client', phone: '0171 3920001' }
const ALREADY_DONE = { status: 409, body: { code: 'already_done' } }

const contact = (changes, headers = KEY) =>
  visitor().post('/api/contact', { ...MESSAGE, ...changes }, headers)
const plain = ({ status, body }) => ({ status, body })

/** Sends a request twice, and expects a success with the same reply and no further entry in the change log. */
async function expectReplay(send) {
  const first = await send()
  expect(first.status).toBeLessThan(300)
  const changes = await read.change.count()
  expect(plain(await send())).toEqual(plain(first))
  expect(await read.change.count()).toBe(changes)
  return first
}

describe('a replay gets the first reply and does nothing', () => {
  it('for a contact message, from another address and while the first is running', async () => {
    const replies = await atOnce(10, (n) => contact({}, { ...KEY, 'x-forwarded-for': `192.0.2.${n}` }))
    expect(countStatuses(replies)).toEqual({ 200: 10 })
    expect(await read.contactMessage.count()).toBe(1)
  })

  it("for a guest's move to a time that she can no longer change", async () => {
    const { manageUrl } = (await ask(1, { date: '2027-03-04' })).body
    const headers = { ...KEY, 'x-visit-token': new URL(manageUrl).hash.slice(1) }
    await expectReplay(() => visitor().put('/api/visit', { date: '2027-03-01', time: '16:00' }, headers))
  })

  it('for planned visits', async () => {
    const admin = await signedInAdmin()
    await addClient(admin, CLIENT)
    await admin.post('/api/admin/courses', { clientId: 1, serviceId: LASER_60 })
    const visits = [TOMORROW, '2027-04-06'].map((date) => ({ date, time: '14:00' }))
    await expectReplay(() => admin.post('/api/admin/courses/1/plan', { visits }, KEY))
    expect(await read.booking.count()).toBe(2)
  })

  it('for a merge that is sent twice at once', async () => {
    const admin = await signedInAdmin()
    await addClient(admin, CLIENT)
    await addClient(admin, { ...CLIENT, name: 'S. Client' })
    const [first, second] = await atOnce(2, () =>
      admin.post('/api/admin/clients/1/merge', { otherId: 2 }, KEY),
    )
    expect([first.status, second.status, second.body]).toEqual([200, 200, first.body])
  })

  it('for an edit with a version, and a deletion', async () => {
    const admin = await signedInAdmin()
    await contact()
    await ask(1)
    await expectReplay(() => admin.put('/api/admin/bookings/1', { time: '16:00', version: 1 }, KEY))
    await expectReplay(() => admin.delete('/api/admin/messages/1', KEY))
  })

  it('for an upload, though another file under the key is a new one', async () => {
    const admin = await signedInAdmin()
    const upload = async (width) =>
      admin.post(
        '/api/admin/images',
        multipart({ image: new File([await samplePicture(width).png().toBuffer()], 'a.png') }),
        KEY,
      )
    const first = await expectReplay(() => upload(600))
    expect((await upload(500)).body.url).not.toBe(first.body.url)
  })

  it('for an import that has ended', async () => {
    const admin = await signedInAdmin()
    const form = () => multipart({ kind: 'clients', file: new File([GERMAN_FILE], 'clients.csv') })
    await expectReplay(async () => {
      const reply = await admin.post('/api/admin/imports', form(), KEY)
      await new Promise(setImmediate)
      await backgroundWrites()
      return reply
    })
    expect(await read.client.count()).toBeGreaterThan(0)
  })

  it('for a one-time link, with its cookies, and the database shows none of it', async () => {
    const admin = await signedInAdmin()
    const { id: userId } = await createUser(STAFF, false)
    const link = await expectReplay(() => admin.post('/api/admin/users/password-link', { userId }, KEY))
    const token = /[\w-]{43}/.exec(link.body.url)[0]
    const reset = (caller) => caller.post('/api/auth/reset-password', { token, password: NEW_PASSWORD }, KEY)
    await reset(visitor())
    const again = visitor()
    expect([(await reset(again)).status, await statusOf(again)]).toEqual([200, 200])

    const stored = (await read.replay.findMany()).flatMap(({ id, reply }) => [id, ...reply.split('.')])
    const readable = stored.map((part) => part + Buffer.from(part, 'base64url').toString()).join()
    for (const secret of [token, NEW_PASSWORD, KEY['idempotency-key'], ...again.cookies.values()]) {
      expect(readable).not.toContain(secret)
    }
  })
})

it('tells whether anything was saved under a key', async () => {
  const outcome = () => visitor().get('/api/outcome', KEY)
  await contact({ email: 'no address' })
  await contact({}, { 'idempotency-key': 'other' })
  expect((await outcome()).body).toEqual({ isSaved: false })
  await contact()
  expect((await outcome()).body).toEqual({ isSaved: true })
  expect((await visitor().get('/api/outcome')).status).toBe(400)
})

it('deleting a message that is gone is refused, and not called done', async () => {
  const admin = await signedInAdmin()
  expect((await admin.call('DELETE', '/api/admin/messages/1', undefined, KEY)).status).toBe(404)
  expect(await read.replay.count()).toBe(0)
})

describe('a request is a new one', () => {
  it('without a key, under another key, or with another body', async () => {
    await contact()
    await contact({}, {})
    await contact({}, { 'idempotency-key': 'other' })
    await contact({ message: 'Another question' })
    expect(await read.contactMessage.count()).toBe(4)
  })

  it("from another user, for another record, or with another guest's link", async () => {
    const block = async (username) =>
      (await signedInAdmin(username)).post('/api/admin/blocked-slots', { date: TOMORROW, time: '10:00' }, KEY)
    expect((await block('first@example.org')).status).toBe(201)
    expect((await block('second@example.org')).body.code).toBe('conflict')

    for (const [n, time] of ['12:00', '14:00'].entries()) {
      const { manageUrl } = (await ask(n, { date: '2027-03-04', time })).body
      await visitor().delete('/api/visit', { ...KEY, 'x-visit-token': new URL(manageUrl).hash.slice(1) })
    }
    expect(await read.booking.count({ where: { status: 'cancelled' } })).toBe(2)

    const admin = await signedInAdmin()
    for (const id of [1, 2]) await admin.put(`/api/admin/bookings/${id}`, { status: 'confirmed' }, KEY)
    expect(await read.booking.count({ where: { status: 'confirmed' } })).toBe(2)
  })

  it('after a refusal, also one that was counted', async () => {
    const admin = await signedInAdmin()
    const move = () => admin.put('/api/admin/bookings/1', { time: '16:00' }, KEY)
    expect((await move()).status).toBe(404)
    const login = { username: STAFF, password: 'a wrong one' }
    expect((await visitor().post('/api/auth/login', login, KEY)).status).toBe(401)
    expect(await read.replay.count()).toBe(0)
    await admin.post('/api/admin/bookings', guestRequest())
    expect((await move()).status).toBe(200)
  })

  it('after a day', async () => {
    await contact()
    await sweepReplays(new Date('2027-03-02T08:00:00Z'))
    expect(await read.replay.count()).toBe(1)
    await sweepReplays(new Date('2027-03-02T08:00:01Z'))
    await contact()
    expect(await read.contactMessage.count()).toBe(2)
  })
})

describe('a replay gets no reply, and still does nothing,', () => {
  it('once its user has signed out', async () => {
    const admin = await signedInAdmin()
    const copy = admin.copy()
    await admin.post('/api/admin/clients', CLIENT, KEY)
    await admin.post('/api/auth/logout')
    expect((await copy.post('/api/admin/clients', CLIENT, KEY)).status).toBe(401)
  })

  it('after an erasure', async () => {
    const admin = await signedInAdmin()
    await admin.post('/api/admin/clients', CLIENT, KEY)
    await expectReplay(() => admin.post('/api/admin/clients/1/erasure', {}, KEY))
    expect(await admin.post('/api/admin/clients', CLIENT, KEY)).toMatchObject(ALREADY_DONE)
    expect(await read.client.count({ where: { erasedAt: null } })).toBe(0)
  })

  it('if the process died between the change and its reply', async () => {
    await contact()
    await write((tx) => tx.replay.updateMany({ data: { reply: null } }))
    setClock('2027-03-01T08:00:10Z')
    expect(await contact()).toMatchObject(ALREADY_DONE)
    expect(await read.contactMessage.count()).toBe(1)
  })
})

describe('the mark that a request is done', () => {
  const once = (answer) =>
    answerOnce({ key: 'k', identity: 'sample', now: new Date(NOW), isStreamed: false }, answer)
  const fault = () => Promise.reject(new Error('A sample fault'))

  it('goes with a transaction that breaks off, and stays if only the reply fails', async () => {
    await expect(once(() => write(fault))).rejects.toThrow('A sample fault')
    jest.spyOn(log(), 'error').mockImplementation()
    const saveThenFail = jest.fn(() => write(async () => {}).then(fault))
    await expect(once(saveThenFail)).rejects.toMatchObject({ code: 'already_done' })
    await expect(once(saveThenFail)).rejects.toMatchObject({ code: 'already_done' })
    expect(saveThenFail).toHaveBeenCalledTimes(1)
  })

  it('is not left by a job that the request wakes', async () => {
    const step = jest.fn(async () => {})
    await withEachWrite(
      step,
      () => new Promise((done) => write(async () => afterWrite(() => done(write(async () => {}))))),
    )
    expect(step).toHaveBeenCalledTimes(1)
  })
})

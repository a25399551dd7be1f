import { read } from '@/lib/platform/db/read'
import { signIn } from '../support/caller'
import { addClient, readAdmin } from '../support/clients'
import { handOver, paperForm, STROKES } from '../support/consent'
import { TOMORROW } from '../support/guests'
import { OWNER } from '../support/owner'
import { expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

let tablet
let desk
beforeEach(async () => {
  tablet = await signedInAdmin()
  desk = await signIn(visitor(), OWNER)
  await addClient(desk, { name: 'Sample Guest', phone: '0171 3920001' })
  await addClient(desk, { name: 'Sample Other', phone: '0171 3920002' })
})

const shown = () => readAdmin(tablet, 'handover')
const isLocked = async (caller) => (await caller.get('/api/admin/clients')).status === 423
const unlock = (currentPassword) => tablet.post('/api/auth/unlock', { currentPassword })
async function sign(changes) {
  const { lockId, task } = await shown()
  const signed = { lockId, text: task?.text ?? 'Sample', signature: { strokes: STROKES }, ...changes }
  return tablet.post('/api/admin/handover/signature', signed)
}

it('locks this sign-in and no other, and shows only her form', async () => {
  expect(await shown()).toEqual({ lockId: null, task: null })
  const lockId = await handOver(tablet, 1, { locale: 'ar' })
  expect([await isLocked(tablet), await isLocked(desk)]).toEqual([true, false])
  expect((await tablet.get('/api/auth/me')).body.code).toBe('locked')
  const { text } = await readAdmin(desk, 'consent-form')
  expect(await shown()).toMatchObject({ lockId, task: { clientName: 'Sample Guest', text: text.ar } })
})

it('does not lock for facts that could not be recorded', async () => {
  const path = '/api/admin/clients/1/consultations/handover'
  expectInvalid(await tablet.post(path, paperForm({ advisedOn: TOMORROW })), 'advisedOn')
  expect(await isLocked(tablet)).toBe(false)
})

it('takes one signature, under the facts that staff gave, and stays locked', async () => {
  await handOver(tablet, 1, { remarks: 'Sample remark' })
  expect((await sign({ text: 'Another text' })).body.code).toBe('stale')
  expect((await sign({ clientId: 2, remarks: 'Her own' })).status).toBe(200)
  expect((await sign({ signature: { typedName: 'Sample Guest' } })).status).toBe(200)
  expect(await read.consultation.findMany()).toMatchObject([
    { clientId: 1, method: 'signed', remarks: 'Sample remark', signature: { strokes: STROKES } },
  ])
  expect((await shown()).task).toEqual({ kind: 'done', locale: 'de' })
  expect(await isLocked(tablet)).toBe(true)
})

it('takes no signature from the form of an earlier handover', async () => {
  const lockId = await handOver(tablet, 1)
  await unlock(OWNER.password)
  expect((await sign({ lockId })).body.code).toBe('stale')
  await handOver(tablet, 2)
  expect((await sign({ lockId })).body.code).toBe('stale')
  expect(await read.consultation.count()).toBe(0)
})

it('unlocks with the password alone, however recent the sign-in, and after ten wrong ones only later', async () => {
  await handOver(tablet, 1, { remarks: 'Sample remark' })
  for (const password of [undefined, '', ...Array(10).fill('a guess')])
    expectInvalid(await unlock(password), 'currentPassword')
  expect((await unlock(OWNER.password)).body.code).toBe('rate_limited')
  expect(await isLocked(tablet)).toBe(true)

  setClock('2027-03-01T08:16:00Z')
  expect((await unlock(OWNER.password)).status).toBe(200)
  expect(await isLocked(tablet)).toBe(false)
  expect(JSON.stringify(await read.signIn.findMany())).not.toContain('Sample remark')
})

it('can always be signed out', async () => {
  await handOver(tablet, 1)
  const before = tablet.copy()
  expect((await tablet.post('/api/auth/logout')).status).toBe(200)
  expect((await before.get('/api/admin/handover')).status).toBe(401)
  expect(await isLocked(await signIn(tablet, OWNER))).toBe(false)
})

it('follows a merge, and forgets an erased client without unlocking', async () => {
  const lockId = await handOver(tablet, 1, { remarks: 'Sample remark' })
  await desk.post('/api/admin/clients/2/merge', { otherId: 1 })
  expect((await shown()).task.clientId).toBe(2)
  await desk.post('/api/admin/clients/2/erasure', {})
  expect(await shown()).toEqual({ lockId, task: null })
  expect(JSON.stringify(await read.signIn.findMany())).not.toContain('Sample remark')
  expect((await sign()).body.code).toBe('stale')
})

import { read } from '@/lib/platform/db/read'
import { ask, book, freeTimes } from '../support/bookings'
import { LASER_60, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { setClock, signedInStaff, useSalon } from '../support/salon'
import { addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const PATH = '/api/admin/blocked-slots'
let staff
beforeEach(async () => {
  staff = await signedInStaff()
})
const block = (changes) => staff.post(PATH, { date: TOMORROW, time: '14:00', ...changes })
const ids = async (path) => (await staff.get(path)).body.map(({ id }) => id)

it('a date and a time close one grid step for everyone until unblocked, and both are logged', async () => {
  await addTherapist()
  const { status, body } = await block()
  const slot = { id: body.id, date: TOMORROW, time: '14:00', endTime: '14:30' }
  expect({ status, ...body }).toMatchObject({ status: 201, ...slot, affectedBookings: [] })
  expect((await staff.get(PATH)).body).toMatchObject([slot])
  expect((await freeTimes()).filter((time) => time >= '13:00' && time <= '14:30')).toEqual(['13:00', '14:30'])
  expect([(await ask(1)).status, (await block()).status]).toEqual([409, 409])

  expect((await staff.delete(`${PATH}/${body.id}`)).status).toBe(200)
  expect((await staff.delete(`${PATH}/${body.id}`)).status).toBe(404)
  expect(await freeTimes()).toContain('14:00')
  expect(await read.change.findMany({ where: { entity: 'block' }, orderBy: { id: 'asc' } })).toMatchObject([
    { action: 'created', entityId: body.id, userId: staff.id, fields: { time: { to: '14:00' } } },
    { action: 'deleted', entityId: body.id },
  ])
})

it('lists the bookings that this block hits, and cancels none', async () => {
  const [earlier, hit] = [await book(1, { time: '13:00' }), await book(2, { date: '2027-03-03' })]
  await block({ time: '13:00' })
  const { body } = await block({ endDate: '2027-03-03', reason: 'Training' })
  expect(body).toMatchObject({ endDate: '2027-03-03', endTime: '24:00', reason: 'Training' })
  expect(body.affectedBookings).toMatchObject([
    { id: hit, status: 'pending', conflicts: [{ kind: 'block', blockId: body.id }] },
  ])
  expect(await ids('/api/admin/affected-bookings')).toEqual([earlier, hit])
  expect(await read.booking.count({ where: { status: 'pending' } })).toBe(2)
})

it('blocks only the therapist or the equipment that is named', async () => {
  await addTherapist()
  const equipmentId = await addEquipment({ serviceIds: [LASER_60] })
  await block({ endTime: '15:00', therapistId: FIRST_THERAPIST })
  expect((await block({ endTime: '15:00', equipmentId })).body.equipmentName).toBe('Laser')
  expect(await freeTimes({ serviceId: LASER_60 })).not.toContain('14:00')
  expect([(await ask(1)).status, (await ask(2)).status]).toEqual([200, 409])
})

it('keeps a whole day whole over a clock change, and sets past blocks apart', async () => {
  const { body: sunday } = await block({ date: '2027-03-28', time: '00:00', endTime: '24:00' })
  expect(sunday).toMatchObject({ time: '00:00', endDate: '2027-03-28', endTime: '24:00' })
  const { body: today } = await block({ date: '2027-03-01', time: '09:00' })
  expect(await ids(`${PATH}?period=upcoming`)).toEqual([today.id, sunday.id])
  setClock('2027-03-01T09:30+01:00')
  expect([await ids(`${PATH}?period=upcoming`), await ids(`${PATH}?period=past`)]).toEqual([
    [sunday.id],
    [today.id],
  ])
})

it('names the field that is wrong, and stores nothing', async () => {
  const equipmentId = await addEquipment({ serviceIds: [LASER_60] })
  for (const [field, changes] of [
    ['date', { date: '2027-02-30' }],
    ['time', { time: undefined }],
    ['endTime', { endTime: '14:00' }],
    ['endTime', { date: '2027-03-28', time: '02:00', endTime: '02:30' }],
    ['endDate', { endDate: '2027-03-01' }],
    ['therapistId', { therapistId: 99 }],
    ['equipmentId', { equipmentId: 99 }],
    ['equipmentId', { equipmentId, therapistId: FIRST_THERAPIST }],
    ['units', { units: 1 }],
    ['units', { equipmentId, units: 2 }],
  ]) {
    expectInvalid(await block(changes), field)
  }
  expect(await read.block.count()).toBe(0)
})

it('adds up blocks on a number of units, unless the second may be the same report', async () => {
  const equipmentId = await addEquipment({ units: 2, serviceIds: [LASER_60] })
  const oneOut = { equipmentId, units: 1 }
  expect((await block({ ...oneOut, refuseDuplicate: true })).status).toBe(201)
  expect((await block({ ...oneOut, refuseDuplicate: true })).status).toBe(409)
  expect((await block(oneOut)).status).toBe(201)
})

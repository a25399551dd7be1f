import { book } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { hitIds } from '../support/replies'
import { signedInAdmin, useSalon } from '../support/salon'
import { everyDay } from '../support/schedule-builders'
import { addBlock, addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const listed = async () => (await admin.get('/api/admin/affected-bookings')).body
const listedIds = async () => (await listed()).map(({ id }) => id)
const block = (target) =>
  admin.post('/api/admin/blocked-slots', { date: TOMORROW, time: '00:00', endTime: '24:00', ...target })
const fallSick = () => block({ therapistId: FIRST_THERAPIST })

describe('reassigning', () => {
  it('offers only who is able, on shift and free, and the offer goes through', async () => {
    const id = await book(1)
    await addTherapist({ name: 'Unskilled', serviceIds: [LASER_60] })
    await addTherapist({ name: 'Early', shifts: ['10:00-14:30'] })
    await addTherapist({ name: 'Gone', isActive: false })
    await book(2, { time: '14:30', therapistId: await addTherapist({ name: 'Busy' }) })
    const free = await addTherapist({ name: 'Free' })

    const [hit] = (await fallSick()).body.affectedBookings
    expect(hit.reassignments).toEqual([{ names: ['Free'], therapistIds: [free] }])
    await admin.put(`/api/admin/bookings/${id}`, { therapistIds: [free], version: hit.version })
    expect(await listed()).toEqual([])
  })

  it('hands over only the treatments that are hit, to several colleagues if it must', async () => {
    await book(1, { extraServiceIds: [LASER_30] })
    const facials = await addTherapist({ name: 'Facials', serviceIds: [FACIAL_60] })
    const lasers = await addTherapist({ name: 'Lasers', serviceIds: [LASER_30] })
    await addBlock('15:00-16:00', { therapistId: FIRST_THERAPIST })
    expect((await listed())[0].reassignments).toEqual([
      { names: ['Lasers'], therapistIds: [FIRST_THERAPIST, lasers] },
    ])
    await fallSick()
    expect((await listed())[0].reassignments).toEqual([
      { names: ['Facials', 'Lasers'], therapistIds: [facials, lasers] },
    ])
  })

  it('offers nobody when the laser is what is missing', async () => {
    const equipmentId = await addEquipment({ serviceIds: [LASER_60] })
    await addTherapist()
    await book(1, { service: LASER_60 })
    expect((await block({ equipmentId })).body.affectedBookings).toMatchObject([{ reassignments: [] }])
  })
})

describe('a deliberate overbooking', () => {
  async function overbook(n, changes) {
    const request = guestRequest(n, changes)
    const { body } = await admin.post('/api/admin/bookings', request)
    return (await admin.post('/api/admin/bookings', { ...request, overbook: body.overbook })).body.id
  }

  it('after closing is not listed, until its therapist falls sick', async () => {
    const id = await overbook(1, { time: '20:00' })
    await admin.put('/api/admin/settings', { name: 'Sample Salon' })
    await block({ date: '2027-03-03' })
    expect(await listed()).toEqual([])
    expect(hitIds(await fallSick())).toEqual([id])
  })

  it('in her break is listed once she has the whole day off', async () => {
    const path = `/api/admin/therapists/${FIRST_THERAPIST}`
    await admin.put(path, { shifts: everyDay('10:00-14:00', '15:00-20:00') })
    const id = await overbook(1)
    expect(await listed()).toEqual([])
    expect(hitIds(await admin.put(`${path}/exceptions/${TOMORROW}`, { ranges: [] }))).toEqual([id])
  })

  it('of a laser lists neither guest', async () => {
    await addTherapist()
    await addEquipment({ serviceIds: [LASER_60] })
    await book(1, { service: LASER_60 })
    expect(await overbook(2, { service: LASER_60 })).toBe(2)
    expect(await listed()).toEqual([])
  })

  it('can be made of an affected booking, but not of one whose therapist has left', async () => {
    const [kept, other] = [await book(1), await book(2, { time: '16:00' })]
    const keep = (version) => admin.post(`/api/admin/affected-bookings/${kept}/keep`, { version })
    await block()
    expect((await keep(9)).body.code).toBe('stale')
    await keep(1)
    expect(await listedIds()).toEqual([other])
    const { body: history } = await admin.get(`/api/admin/bookings/${kept}/changes`)
    expect(history[0].fields).toEqual({ overbooked: { from: null, to: true } })

    await admin.delete(`/api/admin/therapists/${FIRST_THERAPIST}`)
    await keep(1)
    expect(await listedIds()).toEqual([kept, other])
  })
})

import { ask, book, freeTimes } from '../support/bookings'
import { readAdmin } from '../support/clients'
import { FACIAL_60, LASER_30, TOMORROW } from '../support/guests'
import { addLine } from '../support/price-list'
import { setClock, signedInAdmin, useSalon } from '../support/salon'
import { addBlock, addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const visitOf = ([service, ...extraServiceIds]) => ({ service, extraServiceIds })
const affected = (admin) => readAdmin(admin, 'affected-bookings')
const report = async (admin) => (await readAdmin(admin, 'reports', { from: TOMORROW, to: TOMORROW })).current
const therapistsOf = async (admin, id) =>
  (await readAdmin(admin, `bookings/${id}`)).treatments.map(({ therapistId }) => therapistId)

describe('a colour at 10:00, of 110 minutes with 45 of processing after the first 30', () => {
  let admin, colour
  beforeEach(async () => {
    admin = await signedInAdmin()
    colour = await addLine(admin, 'Farbe', 80, 110, { processing: { after: 30, minutes: 45 } })
  })

  it('lets her stylist take 30 minutes at 10:30, but not 60', async () => {
    await book(1, { service: colour, time: '10:00' })
    expect((await freeTimes({ serviceId: LASER_30 })).slice(0, 3)).toEqual(['10:30', '10:45', '11:50'])
    expect((await freeTimes({ serviceId: FACIAL_60 }))[0]).toBe('11:50')
    expect((await ask(2, { service: FACIAL_60, time: '10:30' })).status).toBe(409)
    await book(2, { service: LASER_30, time: '10:30' })
  })

  it('fits around a visit at 10:30', async () => {
    await book(2, { service: LASER_30, time: '10:30' })
    expect((await freeTimes({ serviceId: colour })).slice(0, 2)).toEqual(['10:00', '11:00'])
    await book(1, { service: colour, time: '10:00' })
  })

  it('keeps its room throughout, and counts so in the report', async () => {
    await addEquipment({ name: 'Room', serviceIds: [colour, LASER_30] })
    await book(1, { service: colour, time: '10:00' })
    expect((await freeTimes({ serviceId: LASER_30 }))[0]).toBe('11:50')
    expect((await ask(2, { service: LASER_30, time: '10:30' })).status).toBe(409)
    expect(await report(admin)).toMatchObject({
      therapists: [{ bookedHours: 1.08 }],
      devices: [{ bookedHours: 1.83 }],
    })
  })

  it('is affected by her time off only outside the processing', async () => {
    const id = await book(1, { service: colour, time: '10:00' })
    await addBlock('10:30-11:15', { therapistId: FIRST_THERAPIST })
    expect(await affected(admin)).toEqual([])
    await addBlock('11:15-11:20', { therapistId: FIRST_THERAPIST })
    expect(await affected(admin)).toMatchObject([{ id }])
  })
})

describe('a run', () => {
  let admin, zones
  beforeEach(async () => {
    admin = await signedInAdmin()
    zones = [await addLine(admin, 'Kinn', 30, 30), await addLine(admin, 'Achseln', 50, 30)]
  })

  it('is neither listed nor accepted where two therapists would have to share it', async () => {
    const therapistId = await addTherapist()
    await addBlock('14:30-15:00', { therapistId: FIRST_THERAPIST })
    await addBlock('14:00-14:30', { therapistId })
    expect(await freeTimes({ serviceId: zones[0], extraServiceIds: zones[1] })).not.toContain('14:00')
    expect((await ask(1, visitOf(zones))).status).toBe(409)
  })

  it('goes to a colleague whole, though its therapist could keep a part', async () => {
    const id = await book(1, visitOf(zones))
    const colleague = await addTherapist()
    await addTherapist({ serviceIds: [zones[1]] })
    await addBlock('14:30-15:00', { therapistId: FIRST_THERAPIST })
    expect(await affected(admin)).toMatchObject([
      { id, reassignments: [{ therapistIds: [colleague, colleague] }] },
    ])
  })

  it('splits where nobody performs all of it', async () => {
    const team = [
      await addTherapist({ serviceIds: [zones[0]] }),
      await addTherapist({ serviceIds: [zones[1]] }),
    ]
    await admin.put(`/api/admin/therapists/${FIRST_THERAPIST}`, { isActive: false })
    expect(await therapistsOf(admin, await book(1, visitOf(zones)))).toEqual(team)
  })

  it('splits where staff name different therapists', async () => {
    const id = await book(1, visitOf(zones))
    const therapistIds = [FIRST_THERAPIST, await addTherapist()]
    await admin.put(`/api/admin/bookings/${id}`, { therapistIds })
    expect(await therapistsOf(admin, id)).toEqual(therapistIds)
  })
})

describe('a visit of 14:00 to 15:15 that is completed at 14:20', () => {
  const deskVisit = (time) => ({
    name: 'Sample Guest 1',
    source: 'walk-in',
    service: LASER_30,
    date: TOMORROW,
    time,
  })

  it.each([
    ['one line', [75], 0, '14:19', '14:20'],
    ['one line and a clean-up', [75], 10, '14:29', '14:30'],
    ['a run and its clean-up', [20, 25, 30], 10, '14:29', '14:30'],
  ])(
    'frees the therapist and the client after %s, at the same price',
    async (_, lengths, cleanupMinutes, taken, free) => {
      const admin = await signedInAdmin()
      const lines = []
      for (const minutes of lengths)
        lines.push(await addLine(admin, `Zone ${minutes}`, 40, minutes, { cleanupMinutes }))
      const id = await book(1, visitOf(lines))
      setClock('2027-03-02T14:20+01:00')
      const staff = await signedInAdmin('second@example.org')
      const { body } = await staff.put(`/api/admin/bookings/${id}`, { status: 'completed' })
      expect(body.price).toBe(40 * lengths.length)
      expect((await report(staff)).therapists[0].bookedHours).toBeCloseTo((20 + cleanupMinutes) / 60)

      const again = (time) =>
        staff.post('/api/admin/bookings', { ...deskVisit(time), clientId: body.clientId })
      expect([(await again(taken)).status, (await again(free)).status]).toEqual([409, 201])
    },
  )
})

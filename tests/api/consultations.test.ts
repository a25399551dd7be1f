import { deleteExpiredConsultations } from '@/lib/clients/consent/server/delete-expired-consultations'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { book } from '../support/bookings'
import { readAdmin } from '../support/clients'
import { addConsultation, paperForm, postConsultation, signedForm, STROKES } from '../support/consent'
import { FACIAL_60, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { changeSettings, setClock, signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon({ RATE_LIMITS: 'off' })

let staff
let visit
beforeEach(async () => {
  staff = await signedInStaff()
  visit = await book(1, { service: LASER_60 })
})

async function flagged() {
  const { days } = await readAdmin(staff, 'diary', { from: TOMORROW })
  return days[0].bookings.filter(({ lacksConsultation }) => lacksConsultation).map(({ id }) => id)
}
const care = (id) => readAdmin(staff, `bookings/${id}/care`)
const note = (id, body) => staff.put(`/api/admin/bookings/${id}/treatment-note`, body)

describe('the flag', () => {
  it('is for the starter laser and skin-tightening services', async () => {
    const services = await read.service.findMany({ where: { requiresConsultation: true } })
    expect(services.map(({ slug }) => slug).sort()).toEqual([
      'laser-face',
      'laser-full-body',
      'laser-hair-removal',
      'skin-tightening',
    ])
  })

  it('is on the visits of today too', async () => {
    setClock(`${TOMORROW}T08:00:00Z`)
    staff = await signedInAdmin()
    expect((await readAdmin(staff, 'today')).next).toMatchObject([{ id: visit, lacksConsultation: true }])
    await addConsultation(staff, 1)
    expect((await readAdmin(staff, 'today')).next).toMatchObject([{ lacksConsultation: false }])
  })

  it('goes with a record of her own that covers each treatment of the visit', async () => {
    const double = await book(2, { service: LASER_60, extraServiceIds: [LASER_30], time: '16:00' })
    await book(3, { service: FACIAL_60, time: '10:00' })
    await staff.put(`/api/admin/bookings/${await book(4, { service: LASER_60, time: '19:00' })}`, {
      status: 'cancelled',
    })
    expect(await flagged()).toEqual([visit, double])

    await addConsultation(staff, 2)
    expect(await flagged()).toEqual([visit, double])
    expect((await care(double)).uncoveredServiceIds).toEqual([LASER_30])
    await addConsultation(staff, 2, paperForm({ serviceIds: [LASER_30] }))
    expect(await flagged()).toEqual([visit])
  })

  it.each(['withdrawn', 'mistake'])('returns once the record is marked: %s', async (reason) => {
    const record = await addConsultation(staff, 1, await signedForm(staff))
    expect(await flagged()).toEqual([])
    const mark = () => staff.post(`/api/admin/consultations/${record.id}/void`, { reason })
    const voided = { reason, date: '2027-03-01', by: 'staff@example.org' }
    expect((await mark()).body).toEqual({ ...record, voided })
    expect(await flagged()).toEqual([visit])
    expect((await mark()).status).toBe(409)
  })

  it('goes by her latest record, unless that was a mistake', async () => {
    const mark = ({ id }, reason) => staff.post(`/api/admin/consultations/${id}/void`, { reason })
    await addConsultation(staff, 1, paperForm({ advisedOn: '2026-01-01' }))
    await mark(await addConsultation(staff, 1), 'mistake')
    expect(await flagged()).toEqual([])
    await mark(await addConsultation(staff, 1), 'withdrawn')
    await addConsultation(staff, 1, paperForm({ advisedOn: '2026-06-01' }))
    expect(await flagged()).toEqual([visit])
    await addConsultation(staff, 1)
    expect(await flagged()).toEqual([])
  })

  it('returns when she withdraws on an older record, and the newer one says so', async () => {
    const other = await book(1, { service: LASER_30, time: '16:00' })
    const older = await addConsultation(staff, 1, paperForm({ advisedOn: '2026-01-01' }))
    const newer = await addConsultation(staff, 1, paperForm({ serviceIds: [LASER_60, LASER_30] }))
    await staff.post(`/api/admin/consultations/${older.id}/void`, { reason: 'withdrawn' })
    expect(await flagged()).toEqual([visit])
    expect((await care(other)).uncoveredServiceIds).toEqual([])
    const noted = { voided: null, withdrawnServices: [{ id: LASER_60, date: '2027-03-01' }] }
    expect(await readAdmin(staff, `consultations/${newer.id}`)).toMatchObject(noted)
    expect((await readAdmin(staff, 'clients/1/consultations'))[0]).toMatchObject(noted)

    await addConsultation(staff, 1, await signedForm(staff))
    expect(await flagged()).toEqual([])
  })

  it('goes when she consents anew, in the very words of a record that her withdrawal reached', async () => {
    const older = await addConsultation(staff, 1, paperForm({ advisedOn: '2026-01-01' }))
    await addConsultation(staff, 1)
    await staff.post(`/api/admin/consultations/${older.id}/void`, { reason: 'withdrawn' })
    const renewed = await addConsultation(staff, 1)
    expect(await flagged()).toEqual([])
    expect((await addConsultation(staff, 1)).id).toBe(renewed.id)
  })

  it('on a past visit goes by what she had consented to on that day', async () => {
    setClock('2027-03-04T08:00:00Z')
    staff = await signedInStaff('second@example.org')
    await addConsultation(staff, 1, paperForm({ advisedOn: '2027-03-03' }))
    await addConsultation(staff, 1, await signedForm(staff, { advisedOn: TOMORROW }))
    expect(await flagged()).toEqual([visit])

    const { id } = await addConsultation(staff, 1, paperForm({ advisedOn: TOMORROW }))
    expect(await flagged()).toEqual([])
    await staff.post(`/api/admin/consultations/${id}/void`, { reason: 'withdrawn' })
    expect(await flagged()).toEqual([])
  })

  it('follows a merge, which leaves the signed name alone', async () => {
    const merged = await book(2, { time: '10:00' })
    await addConsultation(staff, 2)
    await staff.post('/api/admin/clients/1/merge', { otherId: 2 })
    expect(await flagged()).toEqual([])
    expect(await readAdmin(staff, 'clients/1/consultations')).toMatchObject([
      { clientName: 'Sample Guest 2' },
    ])
    // The name above her next signature is the one that the record will keep.
    expect((await care(merged)).clientName).toBe('Sample Guest 1')
  })
})

describe('a record', () => {
  it('keeps the text and the names as signed, whatever is edited later', async () => {
    const admin = await signedInAdmin()
    const form = await signedForm(staff, { locale: 'ar' })
    const record = await addConsultation(staff, 1, form)
    expect(record).toMatchObject({ text: form.text, locale: 'ar', signature: { strokes: STROKES } })

    const text = { de: 'Neu', en: 'New', ar: 'جديد', tr: 'Yeni' }
    expect((await admin.put('/api/admin/consent-form', { text, version: 0 })).body.version).toBe(1)
    expect((await admin.put('/api/admin/consent-form', { text, version: 0 })).body.code).toBe('stale')
    expect((await admin.put('/api/admin/clients/1', { name: 'Renamed Sample' })).status).toBe(200)
    expect((await admin.delete(`/api/admin/services/${LASER_60}`)).status).toBeLessThan(300)
    expect(await readAdmin(staff, `consultations/${record.id}`)).toEqual(record)

    expect((await postConsultation(staff, 1, { ...form, device: 'Other' })).body.code).toBe('stale')
    expect(await read.consultation.count()).toBe(1)
  })

  it('is made once when it is sent again after a lost reply', async () => {
    const signed = await signedForm(staff)
    const forms = [
      signed,
      paperForm(),
      paperForm({ device: 'Other' }),
      { ...signed, signature: { typedName: 'Sample' } },
    ]
    for (const form of forms) {
      expect(await addConsultation(staff, 1, form)).toEqual(await addConsultation(staff, 1, form))
    }
    expect(await read.consultation.count()).toBe(forms.length)
  })

  it('can be signed with the template of each language', async () => {
    for (const locale of ['de', 'en', 'ar', 'tr']) {
      const form = await signedForm(staff, { locale, signature: { typedName: 'Sample Guest' } })
      expect((await addConsultation(staff, 1, form)).text).toBe(form.text)
    }
  })

  it('is refused with the field at fault', async () => {
    for (const [field, form] of [
      ['advisedOn', paperForm({ advisedOn: TOMORROW })],
      ['advisedOn', paperForm({ advisedOn: '2016-12-31' })],
      ['serviceIds', paperForm({ serviceIds: [] })],
      ['serviceIds', paperForm({ serviceIds: [999] })],
      ['device', paperForm({ device: ' ' })],
      ['signature', paperForm({ signature: { strokes: STROKES } })],
      ['signature', await signedForm(staff, { signature: undefined })],
      ['text', await signedForm(staff, { text: undefined })],
    ]) {
      expect(Object.keys((await postConsultation(staff, 1, form)).body.fields)).toEqual([field])
    }
    expect(await read.consultation.count()).toBe(0)
  })

  it('is not signed with a cross, though one that was stays readable', async () => {
    const { body } = await postConsultation(
      staff,
      1,
      await signedForm(staff, { signature: { typedName: 'x' } }),
    )
    expect(Object.keys(body.fields)).toEqual(['signature.typedName'])

    await addConsultation(staff, 1, await signedForm(staff))
    await write((tx) => tx.consultation.updateMany({ data: { signature: { typedName: 'x' } } }))
    const { consultations } = await readAdmin(await signedInAdmin(), 'clients/1/data')
    expect(consultations).toMatchObject([{ signature: { typedName: 'x' } }])
  })

  it('lends its device to the next one', async () => {
    await addConsultation(staff, 1)
    const { services } = await readAdmin(staff, 'consultations/choices')
    expect(services.map(({ device }) => device)).toEqual(['Sample Diode 808', '', '', ''])
  })

  it.each([
    ['Europe/Berlin', '2037-12-31T23:00:00Z'],
    ['America/New_York', '2038-01-01T05:00:00Z'],
  ])('is deleted when the tenth year after it ends in %s', async (timeZone, midnight) => {
    await changeSettings({ timeZone })
    await addConsultation(staff, 1, paperForm({ advisedOn: '2026-12-31' }))
    await addConsultation(staff, 1, paperForm({ advisedOn: '2027-01-01' }))
    // Advised last year and signed today: the signature counts.
    await addConsultation(staff, 1, await signedForm(staff, { advisedOn: '2026-12-31' }))
    const leftAt = async (instant) => {
      await deleteExpiredConsultations(new Date(instant))
      return read.consultation.count()
    }
    expect(await leftAt('2036-12-31T12:00:00Z')).toBe(3)
    expect(await leftAt(Date.parse(midnight) - 1)).toBe(2)
    expect(await leftAt(midnight)).toBe(0)
  })
})

describe('a treatment note', () => {
  it('is shown at her later visits, the last of the same treatment included', async () => {
    const facial = await book(1, { date: '2027-03-03' })
    const laser = await book(1, { date: '2027-03-04', service: LASER_60 })
    const other = await book(2, { date: '2027-03-06', service: LASER_60 })
    await note(visit, { area: 'Legs', deviceSettings: '12 J', reaction: 'None' })
    await note(facial, { reaction: 'Dry' })
    const earlier = async (id) => (await care(id)).earlier.map(({ bookingId }) => bookingId)

    expect(await earlier(laser)).toEqual([facial, visit])
    expect(await earlier(visit)).toEqual([])
    expect(await earlier(other)).toEqual([])
    await note(facial, { reaction: '' })
    expect(await earlier(laser)).toEqual([visit])
    expect(await readAdmin(staff, 'clients/1/treatment-notes')).toMatchObject([
      { date: TOMORROW, area: 'Legs', deviceSettings: '12 J', reaction: 'None' },
    ])
  })

  it('refuses the second of two first notes, and outlives a move', async () => {
    const replies = await Promise.all(['Legs', 'Arms'].map((area) => note(visit, { area, version: 0 })))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409])
    await note(visit, { reaction: 'None', version: 1 })
    expect((await staff.put(`/api/admin/bookings/${visit}`, { time: '16:00' })).status).toBe(200)
    const { area } = replies.find(({ status }) => status === 200).body
    expect((await care(visit)).note).toMatchObject({ area, reaction: 'None', version: 2 })
  })
})

import { TOTP } from 'otpauth'
import { sampleCategory, samplePicture, sampleService } from '../../support/catalog'
import { paperForm, STROKES } from '../../support/consent'
import { FACIAL_60, guestRequest, LASER_30, LASER_60 } from '../../support/guests'
import { OWNER } from '../../support/owner'
import { sampleBrowser } from '../../support/push-service'
import { fileDevice } from './file-device'

export const everyDay = (start, end) => Array(7).fill([{ start, end }])

function multipart(fields) {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  return form
}

/** The catalogue, the team and the hours. */
export async function furnishSalon({ admin }) {
  await admin.put('settings', { name: 'Sample Salon', street: 'Musterweg 1', email: 'salon@example.org' })
  const image = new File([await samplePicture(160, 90).png().toBuffer()], 'sample.png')
  const { url: pictureUrl } = await admin.post('images', multipart({ image }))
  await admin.post('service-groups', sampleCategory())
  const added = await admin.post('services', sampleService({ imageUrl: pictureUrl }))
  await admin.put(`services/${added.id}`, { slug: 'sample-renamed', cleanupMinutes: 10 })
  const course = { minDays: 7, recommendedDays: 14 }
  await admin.put(`services/${LASER_60}`, { course: { ...course, visits: 6, price: 1000 } })
  await admin.put(`services/${LASER_30}`, { course: { ...course, visits: 3, price: 200 } })

  const line = { isLine: true, name: { de: 'Beispielzone' }, category: 'laser', price: 39, duration: 10 }
  const zones = [await admin.post('services', line), await admin.post('services', line)]
  await admin.post('combinations', { name: 'Beispielpaar', serviceIds: zones.map(({ id }) => id), price: 69 })

  const serviceIds = [LASER_60, LASER_30, FACIAL_60]
  await admin.post('therapists', { name: 'Sample Colleague', serviceIds, shifts: everyDay('10:00', '18:00') })
  await admin.put('therapists/2/exceptions/2027-03-20', { ranges: [{ start: '12:00', end: '16:00' }] })
  await admin.post('therapists/2/calendar-feed')
  const laser = await admin.post('equipment', {
    name: 'Sample Laser',
    units: 1,
    serviceIds: [LASER_60, LASER_30],
  })
  await fileDevice(admin, laser.id)
  await admin.post('certificates', {
    therapistId: 2,
    kind: 'light',
    issuer: 'Sample',
    validFrom: '2026-01-01',
  })
  await admin.put('holidays/2027-03-08', { isOpen: true })
  await admin.post('api-tokens', { name: 'Sample Program', permissions: ['bookings:read'] })
  // It wants only tests, so nothing is ever sent to it.
  await admin.post('webhooks', { url: 'https://hooks.example/sample', types: ['webhook.test'] })
  return { pictureUrl }
}

async function addAccount({ admin, signedIn }) {
  const account = { ...OWNER, username: 'staff@example.org' }
  await admin.post('users/create', multipart(account))
  const staff = await signedIn(account)
  // It wants no topic, so nothing is ever sent to it.
  await staff.put('profile/push', { ...sampleBrowser().subscription, topics: [] })
  const { secret } = await staff.post('profile/second-factor', {})
  const { createdAt } = (await staff.get('profile/sign-ins'))[0]
  const code = new TOTP({ secret }).generate({ timestamp: Date.parse(createdAt) })
  await staff.put('profile/second-factor', { code })
}

async function addClients({ admin, importList }) {
  const add = (n, changes) => {
    const { name, email, phone } = guestRequest(n)
    return admin.post('clients', { name, email, phone, ...changes })
  }
  const kept = await add(40, {
    name: 'İpek Örnek',
    birthday: '1991-07-09',
    notes: 'Sample note\nin two lines',
  })
  await admin.post(`clients/${kept.id}/merge`, { otherId: (await add(41, { name: 'Ipek Sample' })).id })
  await importList('clients', 'Name;Allergies\nİpek Örnek;Sample allergy')
  const namesake = { name: 'عميلة تجريبية' }
  const [first, second] = [await add(42, namesake), await add(43, namesake)]
  await admin.post(`clients/${first.id}/distinct`, { otherId: second.id })
  const membership = await admin.post('memberships', { clientId: first.id, type: 'silver' })
  await admin.post(`memberships/${membership.id}/revoke`, {})

  await admin.put('settings', { isAdvertisingOn: true })
  await admin.put(`clients/${kept.id}/advertising`, { channel: 'whatsapp', isAgreed: true })
  await admin.post('recalls', { clientId: kept.id, kind: 'list' })

  const form = await admin.get('consent-form')
  const text = { ...form.text, de: `${form.text.de}\n\nBeispielsatz.` }
  await admin.put('consent-form', { text, version: form.version })
  const consult = (changes) =>
    admin.post(`clients/${kept.id}/consultations`, paperForm({ advisedOn: '2027-02-28', ...changes }))
  await admin.post(`consultations/${(await consult()).id}/void`, { reason: 'mistake' })
  await consult({ method: 'signed', text: text.de, signature: { strokes: STROKES } })
}

/** Her next session is due on 1 March, and she has agreed to be told. */
async function addDueClient({ admin }) {
  const visit = { service: LASER_60, date: '2027-02-15', time: '16:00', status: 'completed' }
  const { id, clientId } = await admin.post('bookings', guestRequest(44, visit))
  await admin.post('courses', { clientId, serviceId: LASER_60, bookingIds: [id] })
  await admin.put(`clients/${clientId}/advertising`, { channel: 'mail', isAgreed: true })
  await admin.put('follow-ups', { sessionDue: true })
}

/** One guest waits for a day on which a time then comes free, and one for a day that stays closed. */
async function addWaitingGuests({ admin, guest }) {
  const block = (date) => admin.post('blocked-slots', { date, time: '10:00', endTime: '20:00' })
  const join = (n, date) =>
    guest.post('waiting-list', { ...guestRequest(n), serviceIds: [FACIAL_60], dates: [date], locale: 'en' })
  const lifted = await block('2027-03-23')
  await block('2027-03-24')
  const { waitingUrl } = await join(50, '2027-03-23')
  await join(51, '2027-03-24')
  await admin.delete(`blocked-slots/${lifted.id}`)
  return { waitingUrl }
}

export async function addPeople(salon) {
  await addAccount(salon)
  await addClients(salon)
  await addDueClient(salon)
  return addWaitingGuests(salon)
}

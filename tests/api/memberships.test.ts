import { ask, book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
  await book(1, { time: '10:00' })
})

const grant = (changes) => admin.post('/api/admin/memberships', { clientId: 1, type: 'gold', ...changes })
const revoke = (id, body = {}) => admin.post(`/api/admin/memberships/${id}/revoke`, body)
const discounts = async () =>
  (await readAdmin(admin, 'bookings', { from: '2027-03-01' })).map(({ discountPercent }) => discountPercent)

async function goTo(instant) {
  setClock(instant)
  admin = await signedInAdmin(`admin${Date.now()}@example.org`)
}

it('a record has the specified fields, and staff see it on the client', async () => {
  expect(await readAdmin(admin, 'memberships/next-number')).toEqual({ membershipNumber: '1001' })
  expect(await grant({ type: 'silver', expiresAt: '2027-12-31' })).toMatchObject({
    status: 201,
    body: {
      id: 1,
      membershipNumber: '1001',
      name: 'Sample Guest 1',
      email: 'guest1@example.org',
      phone: '+491713920001',
      type: 'silver',
      createdAt: '2027-03-01T08:00:00.000Z',
      expiresAt: '2027-12-31',
    },
  })
  const { membership } = await readAdmin(await signedInStaff(), 'clients/1')
  expect(membership).toMatchObject({ type: 'silver', discountPercent: 20, membershipNumber: '1001' })
})

it('a number is given out once, however it is typed, and can be searched', async () => {
  await revoke((await grant({ membershipNumber: ' g-٧ ' })).body.id)
  const { status, body } = await grant({ membershipNumber: 'G-7' })
  expect([status, Object.keys(body.fields)]).toEqual([409, ['membershipNumber']])
  await grant({ membershipNumber: '2000' })
  const { id } = await addClient(admin, { name: 'Sample Müller' })
  await grant({ clientId: id, membershipNumber: '' })

  const numbers = async (query) =>
    (await readAdmin(admin, 'memberships', query)).map((each) => each.membershipNumber)
  expect(await numbers({ status: 'current' })).toEqual(['2001', '2000'])
  expect(await numbers({ status: 'ended' })).toEqual(['G-7'])
  expect(await numbers({ q: 'g-7' })).toEqual(['G-7'])
  expect(await numbers({ q: 'mueller' })).toEqual(['2001'])
})

it('bad input is refused on its field', async () => {
  expectInvalid(await grant({ membershipNumber: '=1+1' }), 'membershipNumber')
  expectInvalid(await grant({ expiresAt: '2027-02-28' }), 'expiresAt')
  expectInvalid(await grant({ type: 'bronze' }), 'type')
  expectInvalid(await grant({ clientId: 99 }), 'clientId')
})

it("a client holds one at a time, until the end of its last day on the salon's clock", async () => {
  expect(countStatuses(await atOnce(3, () => grant({ expiresAt: '2027-03-01' })))).toEqual({ 201: 1, 409: 2 })
  await goTo('2027-03-01T22:59:00Z')
  expect((await grant()).status).toBe(409)
  await goTo('2027-03-01T23:00:00Z')
  expect((await readAdmin(admin, 'clients/1')).membership).toBeNull()
  expect(await readAdmin(admin, 'memberships', { status: 'ended' })).toMatchObject([{ status: 'expired' }])
  expect((await revoke(1)).status).toBe(409)
  expect((await grant()).status).toBe(201)
})

it('upcoming bookings follow only when asked, and past ones never', async () => {
  for (const date of ['2027-03-03', '2027-03-04', '2027-03-06']) await book(1, { date })
  await book(2, { date: '2027-03-07' })
  await goTo('2027-03-02T12:00:00Z')
  await revoke((await grant()).body.id)
  expect(await discounts()).toEqual([0, 0, 0, 0, 0])

  await revoke((await grant({ applyToUpcoming: true, expiresAt: '2027-03-04' })).body.id)
  expect(await discounts()).toEqual([0, 40, 40, 0, 0])
  const silver = await grant({ type: 'silver', applyToUpcoming: true })
  expect(await discounts()).toEqual([0, 40, 40, 20, 0])

  await goTo('2027-03-03T13:00:00Z')
  await revoke(silver.body.id, { removeFromUpcoming: true })
  expect(await discounts()).toEqual([0, 40, 0, 0, 0])
})

it('nothing public tells a member from a stranger', async () => {
  const paths = ['memberships', 'services', 'time-slots?date=2027-03-03&serviceId=5']
  const publicReplies = () =>
    Promise.all(paths.map(async (path) => (await visitor().get(`/api/${path}`)).body))
  const before = await publicReplies()
  await grant({ membershipNumber: 'CARD-1' })
  expect(await publicReplies()).toEqual(before)

  const member = await ask(1, { date: '2027-03-03' })
  const repeat = await ask(1, { date: '2027-03-03' })
  expect(await discounts()).toEqual([0, 40])
  await admin.put(`/api/admin/bookings/${member.body.bookingId}`, { status: 'cancelled' })
  const stranger = await ask(2, { date: '2027-03-03' })
  const general = ({ body }) => ({ ...body, bookingId: 0, manageUrl: '' })
  expect([general(member), general(repeat)]).toEqual([general(stranger), general(stranger)])
})

import { book } from '../support/bookings'
import { addLine, addZones } from '../support/price-list'
import { signedInAdmin, useSalon } from '../support/salon'
import { addEquipment, addTherapist } from '../support/team'

useSalon()

const LIST = '/api/admin/price-list'
const get = async (admin, path) => (await admin.get(`/api/admin/${path}`)).body
const linesOf = async (admin) => (await get(admin, 'services')).filter(({ isLine }) => isLine)
const idsOf = (records) => records.map(({ id }) => id)
const newestChange = async (admin) => (await get(admin, 'changes'))[0]

async function salonWithZones() {
  const admin = await signedInAdmin()
  const zones = await addZones(admin)
  const { groupId } = await get(admin, `services/${zones.chin}`)
  return { admin, groupId, ...zones }
}

describe('the order', () => {
  it('keeps a line that a colleague added, and refuses to undo her order unseen', async () => {
    const { admin, groupId, underarms, intimate, legs, chin } = await salonWithZones()
    const idsBefore = [underarms, intimate, legs, chin]
    const added = await addLine(admin, 'Hals', 35, 10)
    await admin.put(`${LIST}/order`, { groupId, ids: [intimate, underarms, legs, chin, 1], idsBefore })
    expect(idsOf(await linesOf(admin))).toEqual([intimate, underarms, legs, chin, added])
    expect((await newestChange(admin)).fields).toEqual({
      order: { from: 'Achseln, Intim', to: 'Intim, Achseln' },
    })
    expect((await admin.put(`${LIST}/order`, { groupId, ids: [chin, legs], idsBefore })).status).toBe(409)
  })

  it('applies to categories too', async () => {
    const admin = await signedInAdmin()
    await admin.put(`${LIST}/order`, { ids: [4, 1, 2, 3] })
    expect(idsOf(await get(admin, 'service-groups'))).toEqual([4, 1, 2, 3])
  })
})

it('sets many prices, all or none', async () => {
  const { admin, underarms, chin, pair } = await salonWithZones()
  await admin.put(`/api/admin/services/${chin}`, {
    course: { visits: 6, price: 145, minDays: 28, recommendedDays: 42 },
  })
  const prices = (version) => ({
    services: [
      { id: underarms, version: 1, price: 43 },
      { id: chin, version, price: 32, coursePrice: 160 },
    ],
    combinations: [{ id: pair, version: 1, price: 105 }],
  })
  expect((await admin.put(`${LIST}/prices`, prices(1))).status).toBe(409)
  expect((await linesOf(admin))[0].price).toBe(39)

  expect((await admin.put(`${LIST}/prices`, prices(2))).status).toBe(200)
  expect(await linesOf(admin)).toMatchObject([
    { price: 43 },
    {},
    {},
    { price: 32, course: { visits: 6, price: 160 } },
  ])
  expect((await get(admin, 'changes')).slice(0, 3).map(({ fields }) => fields.price.to)).toEqual([
    105, 32, 43,
  ])
})

describe('the set-up of a category', () => {
  it('applies to all its lines, and to one added later despite an odd one', async () => {
    const { admin, groupId, underarms, intimate, legs, chin } = await salonWithZones()
    await addTherapist({ serviceIds: [1] })
    await addEquipment({ serviceIds: [] })
    await admin.put(`/api/admin/service-groups/${groupId}/setup`, {
      therapists: [
        { id: 1, isLinked: false },
        { id: 2, isLinked: true },
      ],
      equipment: [{ id: 1, isLinked: true }],
      cleanupMinutes: 5,
      requiresConsultation: true,
    })
    await admin.put(`/api/admin/services/${underarms}`, { cleanupMinutes: 0 })
    const [, { version }] = await get(admin, 'therapists')
    const added = await addLine(admin, 'Hals', 35, 10)

    const all = [underarms, intimate, legs, chin, added]
    const [first, second] = await get(admin, 'therapists')
    expect(first.serviceIds).toHaveLength(16)
    expect(second).toMatchObject({ serviceIds: [1, ...all], version: version + 1 })
    expect((await get(admin, 'equipment'))[0].serviceIds).toEqual(all)
    expect(await get(admin, `services/${added}`)).toMatchObject({
      cleanupMinutes: 5,
      requiresConsultation: true,
    })
  })

  it('lists the bookings that it puts in conflict', async () => {
    const { admin, groupId, chin } = await salonWithZones()
    await book(1, { service: chin })
    const { body } = await admin.put(`/api/admin/service-groups/${groupId}/setup`, {
      therapists: [{ id: 1, isLinked: false }],
    })
    expect(body.affectedBookings).toHaveLength(1)
  })
})

it('puts a copy after its original, with its equipment and add-ons', async () => {
  const { admin, underarms, intimate } = await salonWithZones()
  await addEquipment({ serviceIds: [underarms] })
  const addOn = await addLine(admin, 'Kühlgel', 5, 5, { addOnTo: [underarms] })
  const copy = await addLine(admin, 'Arme', 49, 15, { copyOf: underarms, takesAddOns: true })
  await addLine(admin, 'Hals', 35, 10, { takesAddOns: true })
  expect(idsOf(await linesOf(admin)).slice(0, 3)).toEqual([underarms, copy, intimate])
  expect((await get(admin, 'equipment'))[0].serviceIds).toEqual([underarms, copy])
  expect((await get(admin, `services/${addOn}`)).addOnTo).toEqual([underarms, copy])
})

it('makes a new line an add-on to the treatments of its category, if there are any', async () => {
  const { admin, underarms, intimate, legs, chin } = await salonWithZones()
  const gel = await addLine(admin, 'Kühlgel', 5, 5, { isAddOn: true, takesAddOns: true })
  const shave = await addLine(admin, 'Rasur', 10, 10, { isAddOn: true, takesAddOns: true })
  for (const id of [gel, shave])
    expect((await get(admin, `services/${id}`)).addOnTo).toEqual([underarms, intimate, legs, chin])
  await expect(addLine(admin, 'Maske', 9, 5, { isAddOn: true, category: 'extras' })).rejects.toThrow(
    'no treatment',
  )
})

it('removes only the samples that are still untouched, and the categories that they leave empty', async () => {
  const admin = await signedInAdmin()
  const seen = await get(admin, 'price-list/samples')
  expect(seen.serviceIds).toHaveLength(16)
  await admin.put('/api/admin/services/1', { price: 1 })
  await book(1, { service: 2 })
  await addLine(admin, 'Kühlgel', 5, 5, { addOnTo: [3] })
  expect((await admin.post(`${LIST}/samples`, seen)).body.serviceIds).toHaveLength(13)
  expect(idsOf(await get(admin, 'services'))).toEqual([1, 2, 3, 17])
  expect(await get(admin, 'service-groups')).toHaveLength(2)
})

it('makes one category of one name, in any script', async () => {
  const admin = await signedInAdmin()
  const add = async (name) => (await admin.post(`${LIST}/categories`, { name })).body
  const { id, slug } = await add('Fußpflege')
  expect([slug, (await add('fusspflege')).id]).toEqual(['fusspflege', id])
  expect([(await add('★★')).slug, (await add('☀☀')).slug]).toEqual(['category', 'category-2'])
})

it('translates names, and a heading for all its variants, also to the same word', async () => {
  const { admin, pair, groupId } = await salonWithZones()
  const heading = { de: 'Bikini' }
  const small = await addLine(admin, 'Bikini klein', 30, 10, { heading })
  await addLine(admin, 'Bikini groß', 40, 15, { heading })
  await admin.put(`${LIST}/translations`, {
    locale: 'en',
    services: [
      { id: small, text: 'Bikini, small' },
      { id: 999, text: 'Deleted' },
    ],
    headings: [{ id: small, text: 'Bikini' }],
    combinations: [{ id: pair, text: 'Two zones' }],
    categories: [{ id: groupId, text: 'Laser zones' }],
  })
  expect((await linesOf(admin)).slice(-2)).toMatchObject([
    { name: { de: 'Bikini klein', en: 'Bikini, small' }, missingHeadingLanguages: ['ar', 'tr'] },
    { missingLanguages: ['en', 'ar', 'tr'], missingHeadingLanguages: ['ar', 'tr'] },
  ])
  expect((await get(admin, 'combinations'))[0].name).toMatchObject({ de: 'Achseln + Intim', en: 'Two zones' })
  expect((await get(admin, `service-groups/${groupId}`)).nameEn).toBe('Laser zones')
})

it('logs what an add-on goes with by name', async () => {
  const { admin, chin, legs } = await salonWithZones()
  await admin.put(`/api/admin/services/${chin}`, { addOnTo: [legs] })
  expect((await newestChange(admin)).fields).toEqual({ addOnTo: { from: null, to: 'Unterschenkel' } })
})

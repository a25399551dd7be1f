import { ask, book } from '../support/bookings'
import { sampleCategory } from '../support/catalog'
import { expectInvalid } from '../support/replies'
import { signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

const LIST = '/api/admin/service-groups'
const FACIALS = `${LIST}/2`

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

it('a category is created, reordered, sent back whole and deleted', async () => {
  const { status, body } = await admin.post(
    LIST,
    sampleCategory({ slug: 'NAILS', displayOrder: 'soon', imageUrl: '' }),
  )
  expect(status).toBe(201)
  expect(body).toMatchObject({
    slug: 'nails',
    displayOrder: 0,
    isActive: true,
    imageUrl: null,
    serviceCount: 0,
  })

  const path = `${LIST}/${body.id}`
  const last = (await admin.put(path, { displayOrder: 9 })).body
  expect(last).toEqual({ ...body, displayOrder: 9, version: 2 })
  expect((await visitor().get('/api/service-groups')).body.at(-1).slug).toBe('nails')
  expect((await admin.put(path, last)).body).toEqual(last)
  expect((await admin.put(path, body)).body.code).toBe('stale')
  expect((await admin.delete(path)).status).toBe(204)
  expect((await admin.get(path)).status).toBe(404)
})

it('each broken rule has its message on its field', async () => {
  const empty = { slug: 'a', nameEn: '', nameAr: ' ', nameDe: '', nameTr: '', displayOrder: -1 }
  expect((await admin.post(LIST, empty, { 'accept-language': 'en' })).body.fields).toEqual({
    slug: 'Slug must be at least 2 characters',
    nameEn: 'English name is required',
    nameAr: 'Arabic name is required',
    nameDe: 'German name is required',
    nameTr: 'Turkish name is required',
    displayOrder: 'Order must be a positive number',
  })
  for (const reply of [
    await admin.post(LIST, sampleCategory({ slug: 'hair' })),
    await admin.put(FACIALS, { slug: 'hair' }),
  ])
    expect([reply.status, Object.keys(reply.body.fields)]).toEqual([409, ['slug']])
})

it("a category's slug and status carry over to its services", async () => {
  await admin.put(FACIALS, { slug: 'face' })
  expect((await visitor().get('/api/services?slug=facial-treatments')).body.category).toBe('face')
  await admin.put(FACIALS, { isActive: false })
  expect((await visitor().get('/api/services?slug=facial-treatments')).status).toBe(404)
  expectInvalid(await ask(1), 'service')
})

it('a category can be deleted only once its services are gone, booked or not', async () => {
  await book(1)
  expect(await admin.delete(FACIALS)).toMatchObject({ status: 409, body: { code: 'conflict' } })
  for (const { id, groupId } of (await admin.get('/api/admin/services')).body)
    if (groupId === 2) await admin.delete(`/api/admin/services/${id}`)
  expect((await admin.delete(FACIALS)).status).toBe(204)
  expect((await admin.get('/api/admin/bookings')).body).toHaveLength(1)
})

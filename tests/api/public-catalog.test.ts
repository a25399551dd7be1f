import { existsSync } from 'node:fs'
import { read } from '@/lib/platform/db/read'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { ask } from '../support/bookings'
import { FACIAL_60, LASER_60, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { useSalon, visitor } from '../support/salon'
import { addTherapist, changeCategory, changeService } from '../support/team'

useSalon()

const get = async (path) => (await visitor().get(`/api/${path}`)).body

it('the starter catalogue is whole in four languages, with its pictures', async () => {
  const services = await get('services')
  expect([services.length, (await get('service-groups')).length]).toEqual([16, 4])
  expect(services.map(({ slug }) => slug)).toEqual(
    expect.arrayContaining(['laser-hair-removal', 'skin-tightening', 'facial-treatments', 'hair-services']),
  )
  expect(services.filter(({ imageUrl }) => !existsSync(`public${imageUrl}`))).toEqual([])
  expect(services.filter(({ benefits, includes }) => !benefits.length || !includes.length)).toEqual([])

  const rows = [...(await read.category.findMany()), ...(await read.service.findMany())]
  const texts = rows.flatMap((row) =>
    ['name', 'description', 'longDescription', 'preparation', 'benefits', 'includes'].flatMap(
      (field) => row[field] ?? [],
    ),
  )
  expect(texts.filter((text) => LOCALES.some((locale) => !text[locale]?.trim()))).toEqual([])
  expect(texts.filter(({ ar }) => !/\p{Script=Arabic}/u.test(ar))).toEqual([])
})

it('the active therapists are listed with the offered services they perform, and nothing else', async () => {
  const id = await addTherapist({ serviceIds: [LASER_60, FACIAL_60], shifts: ['10:00-14:00'] })
  await addTherapist({ isActive: false })
  await changeService(LASER_60, { isActive: false })
  expect(await get('therapists')).toEqual([
    { id: 1, name: 'Almas', serviceIds: (await get('services')).map((service) => service.id) },
    { id, name: 'Sample Therapist', serviceIds: [FACIAL_60] },
  ])
})

it('a slug gives one object or 404, and a former slug leads to the new one', async () => {
  expect(await get('service-groups?slug=hair')).toMatchObject({ nameDe: 'Haare' })
  expect((await get('services?slug=nothing')).code).toBe('not_found')
  await changeService(FACIAL_60, { slug: 'facial', formerSlugs: { create: { slug: 'facial-treatments' } } })
  expect(await get('services?slug=facial-treatments')).toMatchObject({ id: FACIAL_60, slug: 'facial' })
})

it.each([
  ['an inactive service', () => changeService(FACIAL_60, { isActive: false })],
  [
    'a service of an inactive category',
    async () => {
      const { category } = await get('services?slug=facial-treatments')
      await changeCategory(category, { isActive: false })
    },
  ],
])('%s is hidden and cannot be booked', async (_, withdraw) => {
  await withdraw()
  expect((await get('services')).map(({ id }) => id)).not.toContain(FACIAL_60)
  expect((await get('services?slug=facial-treatments')).code).toBe('not_found')
  expectInvalid(await visitor().get(`/api/time-slots?date=${TOMORROW}&serviceId=${FACIAL_60}`), 'serviceId')
  expectInvalid(await ask(1), 'service')
  expectInvalid(await ask(1, { service: null, serviceSlug: 'facial-treatments' }), 'serviceSlug')
  expectInvalid(await ask(1, { service: LASER_60, extraServiceIds: [FACIAL_60] }), 'extraServiceIds')
})

it('an edit shows at once, and a later start does not undo it', async () => {
  expect((await get('services?slug=facial-treatments')).price).toBe(200)
  await changeService(FACIAL_60, { priceMills: 49_900 })
  await seedSalon()
  expect((await get('services?slug=facial-treatments')).price).toBe(49.9)
  expect(await read.service.count()).toBe(16)
})

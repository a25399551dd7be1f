import { addableServices, stillOffered, therapistsFor, totalsOf, servicesOf } from './visit-choices'

const services = [1, 2, 3, 4].map((id) => ({ id, price: 10 * id, duration: 30, cleanupMinutes: 5 * id }))
const therapists = [
  { id: 7, serviceIds: [1, 2] },
  { id: 8, serviceIds: [1, 3] },
]
const catalog = { services, therapists }
const visit = (extraServiceIds = [], therapistId = null) => ({ serviceId: 1, extraServiceIds, therapistId })
const ids = (items) => items.map(({ id }) => id)

it('offers the therapists who perform the whole visit', () => {
  expect(ids(therapistsFor(visit(), catalog))).toEqual([7, 8])
  expect(ids(therapistsFor(visit([3]), catalog))).toEqual([8])
  expect(therapistsFor(visit([2, 3]), catalog)).toEqual([])
})

it('offers the treatments that the chosen therapist, or else anyone, performs', () => {
  expect(ids(addableServices(visit(), catalog))).toEqual([2, 3])
  expect(ids(addableServices(visit([], 7), catalog))).toEqual([2])
  expect(ids(addableServices(visit([2]), { services, therapists: [] }))).toEqual([3, 4])
  expect(addableServices(visit([5, 6, 7, 8, 9]), catalog)).toEqual([])
})

it.each([
  ['nothing from a possible visit', visit([2], 7), visit([2], 7)],
  ['a withdrawn treatment, but not its therapist', visit([9, 2], 7), visit([2], 7)],
  ['a therapist who left', visit([2], 9), visit([2])],
  ['a therapist who gave up a treatment', visit([3], 7), visit([3])],
])('drops %s', (_, chosen, left) => {
  expect(stillOffered(chosen, catalog)).toEqual(left)
})

it('counts the clean-up between treatments only', () => {
  expect(totalsOf(servicesOf(visit(), catalog))).toEqual({ price: 10, duration: 30 })
  expect(totalsOf(servicesOf(visit([3, 2]), catalog))).toEqual({ price: 60, duration: 110 })
})

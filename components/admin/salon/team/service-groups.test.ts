import { groupServices, unperformedServices } from './service-groups'

const category = (id, isActive = true) => ({ id, nameEn: `Category ${id}`, isActive })
const service = (id, groupId, isActive = true) => ({ id, groupId, isActive, name: { en: `Service ${id}` } })
const GROUPS = groupServices(
  [category(1), category(2, false), category(3)],
  [service(1, 1), service(2, 1), service(3, 1, false), service(4, 2)],
  'en',
)

it('leaves out a category without services', () => {
  expect(GROUPS.map(({ name }) => name)).toEqual(['Category 1', 'Category 2'])
})

it.each([
  ['nobody', [], [1, 2]],
  ['someone who performs all', [{ isActive: true, serviceIds: null }], []],
  [
    'a specialist, and one who has left',
    [
      { isActive: true, serviceIds: [1] },
      { isActive: false, serviceIds: null },
    ],
    [2],
  ],
])('with %s, warns only of offered services that nobody performs', (_, therapists, ids) => {
  expect(unperformedServices(GROUPS, therapists).map(({ id }) => id)).toEqual(ids)
})

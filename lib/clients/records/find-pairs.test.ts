import { pairFinder } from './find-pairs'

const findPairs = (clients, onlyOf) => clients.flatMap(pairFinder(onlyOf))

const identity = (clientId, foldedName, phone = null) => ({ clientId, foldedName, phone, email: null })

it('names a pair once, for its surest reason, and never pairs a client with her own alias', () => {
  const identities = [
    [identity(1, 'anna', '1')],
    [identity(2, 'anna'), identity(2, 'anna b', '1'), identity(2, 'anna')],
  ]
  expect(findPairs(identities)).toEqual([{ firstId: 1, secondId: 2, likeness: 'phone' }])
})

it("grows in step with a crowd of namesakes, yet finds all of one client's", () => {
  const crowd = Array.from({ length: 1000 }, (_, index) => [identity(index + 1, 'anna')])
  expect(findPairs(crowd).length).toBeLessThan(10_000)
  expect(findPairs(crowd, 500)).toHaveLength(999)
})

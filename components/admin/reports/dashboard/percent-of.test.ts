import { percentOf } from './percent-of'

it('rounds to whole numbers, and is 0 without a total', () => {
  expect([percentOf(1, 3), percentOf(2, 3), percentOf(0, 0)]).toEqual([33, 67, 0])
})

import { mergeEdits } from './merge-edits'

const merged = (base, mine, theirs) =>
  mergeEdits({ base: { field: base }, mine: { field: mine }, theirs: { field: theirs } }).field
const note = (base, mine, theirs) =>
  mergeEdits({ base: { note: base }, mine: { note: mine }, theirs: { note: theirs } }, ['note']).note

it("takes a colleague's value unless the user changed the same one", () => {
  expect(merged('a', 'a', 'b')).toBe('b')
  expect(merged('a', 'c', 'b')).toBe('c')
  expect(merged({ de: 'a', en: 'a' }, { de: 'c', en: 'a' }, { de: 'a', en: 'b' })).toEqual({
    de: 'c',
    en: 'b',
  })
})

it('does not count a field that was only visited as edited', () => {
  expect([merged(1, '1', 2), merged(null, '', 'b')]).toEqual([2, 'b'])
})

it('keeps what either added to a list of ids, and drops what either removed', () => {
  expect(merged([5], [5, 1], [5, 2])).toEqual([5, 2, 1])
  expect(merged([5, 6, 7], [6, 7, 1], [5, 6, 1])).toEqual([6, 1])
  expect(merged([5], [1], [5, 5])).toEqual([5, 1])
  expect(merged([5], null, [5, 2])).toBeNull()
})

it('joins a list of keyed records item by item, and each item field by field', () => {
  const line = (key, price = '', duration = '') => ({ key, price, duration })
  expect(
    merged(
      [line('a'), line('b')],
      [line('a', '', '45'), line('c')],
      [line('a', '30'), line('b', '9'), line('d')],
    ),
  ).toEqual([line('a', '30', '45'), line('d'), line('c')])
  expect(merged([], [line('a', '5')], [{ ...line('a'), id: 7 }])).toEqual([{ ...line('a', '5'), id: 7 }])
})

it("joins weeks by day, and never mixes one day's hours", () => {
  const [early, late, noon] = ['08:00', '14:00', '12:00'].map((start) => [{ start, end: '20:00' }])
  expect(merged([early, early, early], [late, early, late], [early, [], noon])).toEqual([late, [], late])
})

it.each([
  ['', 'Side door', 'Allergy', 'Allergy\nSide door'],
  ['Tea', 'Tea\nSide door', 'Tea\nAllergy', 'Tea\nAllergy\nSide door'],
  ['Tea', 'Tea, side door', 'Tea, allergy', 'Tea, allergy\nTea, side door'],
  ['Tea', '', 'Tea\nAllergy', 'Allergy'],
  ['', 'Allergy', 'Allergy', 'Allergy'],
])('keeps both texts of a note that was %j', (base, mine, theirs, expected) => {
  expect(note(base, mine, theirs)).toBe(expected)
})

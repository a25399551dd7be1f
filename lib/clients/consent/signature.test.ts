import { signature, strokePath, toBox } from './signature'

const line = (length) => [
  [0, 0],
  [length, 0],
]

it('stores the same points from a phone and a tablet, and keeps a stray finger inside the box', () => {
  expect(toBox({ x: 160, y: 72 }, 320)).toEqual([500, 225])
  expect(toBox({ x: 320, y: 144 }, 640)).toEqual([500, 225])
  expect(toBox({ x: -20, y: 900 }, 320)).toEqual([0, 450])
})

it.each([
  ['a line', { strokes: [line(100)] }, true],
  ['a typed name', { typedName: 'Sample Guest' }, true],
  ['a tap', { strokes: [[[5, 5]]] }, false],
  ['a slip', { strokes: [line(99)] }, false],
  ['nothing', { strokes: [] }, false],
  ['a blank name', { typedName: ' ' }, false],
  ['a point outside the box', { strokes: [line(1001)] }, false],
  ['markup for a number', { strokes: [line('"><script>')] }, false],
  ['both kinds at once', { strokes: [line(100)], typedName: 'Sample Guest' }, false],
  ['10,002 points', { strokes: [0, 1, 2].map(() => Array(1667).fill(line(9)).flat()) }, false],
])('%s', (_, given, isAccepted) => {
  expect(signature.safeParse(given).success).toBe(isAccepted)
})

it('draws a stroke from its first point to its last', () => {
  expect(strokePath(line(10))).toBe('M0 0Q0 0 5 0Q10 0 10 0')
})

it.each(['Anna Müller', 'Su', 'Işıl Öz', 'مي', 'نور الهدى', 'Sukarni', 'O’Brien', '李娜'])(
  '%s signs',
  (typedName) => {
    expect(signature.safeParse({ typedName }).success).toBe(true)
  },
)

it.each(['x', 'X X', 'xXx', 'A. M.', 'İ', 'م', 'مَـــ', '...', '12345', '✓'])('%s is no name', (typedName) => {
  expect(signature.safeParse({ typedName }).success).toBe(false)
})

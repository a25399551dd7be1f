import { pointsFromTexts, pointsIn } from './points'

it.each([
  ['Calm\nQuick', 'Ruhig\n\nSchnell'],
  ['Calm\n \nQuick', 'Ruhig\nSchnell'],
  ['Calm\r\nQuick\r\n', '\r\nRuhig\r\nSchnell'],
])('a blank line in %j or %j shifts no point', (en, de) => {
  expect(pointsFromTexts({ en, de, ar: '', tr: '' })).toEqual([
    { en: 'Calm', de: 'Ruhig', ar: '', tr: '' },
    { en: 'Quick', de: 'Schnell', ar: '', tr: '' },
  ])
})

it('a page shows English points only if its language has none', () => {
  const stored = [{ en: 'Calm', de: 'Ruhig' }, { en: 'Quick', de: '' }, { de: 'Schnell' }]
  expect(pointsIn(stored, 'de')).toEqual(['Ruhig', 'Schnell'])
  expect(pointsIn(stored, 'tr')).toEqual(['Calm', 'Quick'])
})

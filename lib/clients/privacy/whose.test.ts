import { isHerName } from './whose'

const NAMES = { own: ['Anna Müller', 'Müller'], used: ['Anna Beispiel'], relatives: ['Mia Müller-Probe'] }

it.each([
  ['ANNA MUELLER', true],
  ['Müller, Anna', true],
  ['Anna', true],
  ['Anna Maria Müller', true],
  ['Anna Beispiel', true],
  ['Mia Müller', false],
  ['Lena Müller', false],
  ['Anne Müller', false],
  ['???', false],
])('%s, written from her address, is hers: %s', (name, isHers) => {
  expect(isHerName(name, NAMES)).toBe(isHers)
})

it('a family name alone is hers only while no relative has it', () => {
  const alone = { own: ['Anna Müller'], used: [], relatives: [] }
  expect(isHerName('Müller', alone)).toBe(true)
  expect(isHerName('Müller', { ...alone, relatives: ['Mia Müller'] })).toBe(false)
})

import { doubtAbout, isHerName } from './whose'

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

it.each([
  ['Müller', null],
  ['A. Müller', 'otherName'],
  ['Mia', 'relativeName'],
  ['Mia Müller', 'relativeName'],
])('%s, from her own address while a daughter shares her number, raises the doubt %s', (name, doubt) => {
  const her = { own: ['Anna Müller'], used: [], details: ['anna@example.org', '+491713920001'] }
  const daughter = { own: ['Mia Müller'], used: [], details: ['+491713920001'] }
  expect(doubtAbout({ name, email: 'anna@example.org', phone: null }, her, [daughter])).toBe(doubt)
})

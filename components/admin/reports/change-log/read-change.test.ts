import { changeLines } from './read-change'

const OPEN = [{ start: '10:00', end: '20:00' }]

it('keeps only the languages that differ, in lists too', () => {
  const name = { from: { de: 'Alt', en: 'Same', ar: '' }, to: { de: 'Neu', en: 'Same', ar: null } }
  const benefits = { from: [], to: [{ en: 'Calm' }, { en: 'Quick' }] }
  expect(changeLines({ name, benefits })).toEqual([
    { field: 'name', language: 'de', from: 'Alt', to: 'Neu' },
    { field: 'benefits', language: 'en', from: '', to: 'Calm · Quick' },
  ])
})

it.each(['name.tr', 'nameTr'])('reads the language in %s', (field) => {
  const texts = { from: 'Eski', to: 'Yeni' }
  expect(changeLines({ [field]: texts })).toEqual([{ field: 'name', language: 'tr', ...texts }])
})

it('keeps only the days that differ', () => {
  const shifts = { from: Array(7).fill(OPEN), to: [[], ...Array(6).fill(OPEN)] }
  expect(changeLines({ shifts })).toEqual([{ field: 'shifts', weekday: 0, from: OPEN, to: [] }])
})

it('keeps a field whose values were withheld', () => {
  const password = { from: null, to: null }
  expect(changeLines({ password })).toEqual([{ field: 'password', ...password }])
})

it('passes on what it does not know, and drops a change from nothing to nothing', () => {
  const fields = { a: { from: false, to: 0 }, b: { from: null, to: { id: 1 } }, c: { from: null, to: '' } }
  expect(changeLines(fields)).toEqual([
    { field: 'a', from: false, to: 0 },
    { field: 'b', from: null, to: { id: 1 } },
  ])
})

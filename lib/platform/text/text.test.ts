import { cleanLine, cleanParagraphs } from './clean'
import { fold, nameKey, simplify } from './fold'
import { matchesSearch } from './search'

describe('search', () => {
  it.each([
    ['ipek', 'İpek'],
    ['YILMAZ', 'Yılmaz'],
    ['mueller', 'Müller'],
    ['muller', 'Mueller'],
    ['müller', 'MULLER'],
    ['weiss', 'Weiß'],
    ['elle', 'Joelle'],
    ['احمد', 'أَحْمَد'],
    ['ليلي', 'ليلى'],
    ['yilmaz ipek', 'İpek Yılmaz'],
    ['3920012', '+491713920012'],
    ['0171 392', '+491713920012'],
    ['0049 (0)171 3920012', '+491713920012'],
    ['a_b', 'a_b@example.org'],
    ['a-b@example.org', 'a-b@example.org'],
    ['0171-392', '+491713920012'],
    ['obrien', 'O’Brien'],
    ['obrien', 'O´Brien'],
    ["o'brien", 'O’Brien'],
    ['o’brien', 'OBrien'],
    ['o’brien', 'O Brien'],
    ['o brien', "O'Brien"],
    ['saeed', 'Saʿeed'],
    ['elsayed', 'El-Sayed'],
    ['el-sayed', 'El Sayed'],
    ['el–sayed', 'Elsayed'],
    ['annaeva', 'Anna-Eva'],
    ['عبدالله', 'عبد الله'],
    ['عبد الله', 'عبدالله'],
  ])('%s finds %s', (query, stored) => {
    expect(matchesSearch(query, stored)).toBe(true)
  })

  it.each([
    ['%', 'Müller'],
    ['m_ller', 'Müller'],
    ['g-7', 'guest17@example.org'],
    ['3920013', '+491713920012'],
  ])('%s does not find %s', (query, stored) => {
    expect(matchesSearch(query, stored)).toBe(false)
  })

  it('folds spellings of one name to one form', () => {
    expect(new Set(['Jana  Müller', 'JANA MUELLER', 'jana mu\u0308ller'].map(fold)).size).toBe(1)
  })
})

it.each([
  ['Anna-Lena Roth', 'Anna Lena Roth', true],
  ['Anna-Eva Roth', 'Annaeva Roth', true],
  ['Mira O’Brien', 'mira o brien', true],
  ['Dr. Mira Roth', 'Dr Mira Roth', true],
  ['Anna-Lena Roth', 'Anna Roth', false],
  ['🌸', '🌙', false],
])('%s and %s are one name: %s', (a, b, expected) => {
  expect(nameKey(a) === nameKey(b)).toBe(expected)
})

describe('pasted text', () => {
  it('loses what is invisible and what a database would refuse', () => {
    expect(cleanLine('\u200f Lina\r\n\u0000Haddad\ud800\u00a0')).toBe('Lina Haddad')
    expect(cleanParagraphs(' one\r\ntwo\u0000 ')).toBe('one\ntwo')
  })
})

it('simplifies each ASCII character as it does beside an invisible one, which takes the long way', () => {
  for (let code = 0; code < 128; code++) {
    const text = ` A${String.fromCharCode(code)}  b `
    expect(simplify(text)).toBe(simplify(`${text}\u200b`))
  }
})

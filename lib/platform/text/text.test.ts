import { cleanLine, cleanParagraphs } from './clean'
import { fold } from './fold'
import { toE164 } from './phone'
import { matchesSearch } from './search'

describe('phone numbers', () => {
  it.each([
    '0171 3920012',
    '+49 (0)171 3920012',
    '0049 171 3920012',
    '٠١٧١٣٩٢٠٠١٢',
    '۰۱۷۱۳۹۲۰۰۱۲',
    '\u202a+49 171 3920012\u202c',
    ' 0171/392 00-12 ',
    '(+49) 171 3920012',
    '+49 0171 3920012',
    '491713920012',
  ])('reads %j', (typed) => {
    expect(toE164(typed, 'DE')).toBe('+491713920012')
  })

  it.each([
    ['030 23125000', 'DE', '+493023125000'],
    ['+44 20 7946 0958', 'DE', '+442079460958'],
    ['0090 532 000 00 00', 'DE', '+905320000000'],
    ['050 000 0000', 'AE', '+971500000000'],
  ])('accepts the landline or foreign number %s', (typed, region, expected) => {
    expect(toE164(typed, region)).toBe(expected)
  })

  it.each(['abc', '', '12345', '+999 1234567', '0171 3920012 or 13', '1'.repeat(30)])(
    'refuses %j',
    (typed) => {
      expect(toE164(typed, 'DE')).toBeNull()
    },
  )
})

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
  ])('%s finds %s', (query, stored) => {
    expect(matchesSearch(query, stored)).toBe(true)
  })

  it.each([
    ['%', 'Müller'],
    ['m_ller', 'Müller'],
    ['3920013', '+491713920012'],
  ])('%s does not find %s', (query, stored) => {
    expect(matchesSearch(query, stored)).toBe(false)
  })

  it('folds spellings of one name to one form', () => {
    expect(new Set(['Jana  Müller', 'JANA MUELLER', 'jana mu\u0308ller'].map(fold)).size).toBe(1)
  })
})

describe('pasted text', () => {
  it('loses what is invisible and what a database would refuse', () => {
    expect(cleanLine('\u200f Lina\r\n\u0000Haddad\ud800\u00a0')).toBe('Lina Haddad')
    expect(cleanParagraphs(' one\r\ntwo\u0000 ')).toBe('one\ntwo')
  })
})

import { getCountries, getExampleNumber } from 'libphonenumber-js/max'
import examples from 'libphonenumber-js/mobile/examples'
import { readPhone } from './read-phone'

it.each([
  '0171 3920012',
  '+49 (0)171 3920012',
  '0049 171 3920012',
  '٠١٧١٣٩٢٠٠١٢',
  '۰۱۷۱۳۹۲۰۰۱۲',
  '\u202a+49 171 3920012\u202c',
  ' 0171/392 00-12 ',
  '(+49) 171 3920012',
  '(0171) 3920012',
  '+49 0171 3920012',
  '491713920012',
  '171 3920012',
])('reads %j', (typed) => {
  expect(readPhone(typed, 'DE')).toMatchObject({ number: '+491713920012', country: 'DE', hasLostPlus: false })
})

it.each([
  ['DE', '030 23125000', '+493023125000', 'DE'],
  ['DE', '+44 20 7946 0958', '+442079460958', 'GB'],
  ['DE', '0090 532 000 00 00', '+905320000000', 'TR'],
  ['DE', '905321234567', '+905321234567', 'TR'],
  ['DE', '971501234567', '+971501234567', 'AE'],
  ['DE', '1 512 555 0142', '+15125550142', 'US'],
  ['DE', '1 (310) 555-0134', '+13105550134', 'US'],
  ['DE', '151 25550142', '+4915125550142', 'DE'],
  ['TR', '0532 123 45 67', '+905321234567', 'TR'],
  ['TR', '532 123 45 67', '+905321234567', 'TR'],
  ['TR', '212 123 45 67', '+902121234567', 'TR'],
  ['TR', '905321234567', '+905321234567', 'TR'],
  ['TR', '491713920012', '+491713920012', 'DE'],
  ['AE', '050 000 0000', '+971500000000', 'AE'],
  ['AE', '501234567', '+971501234567', 'AE'],
  ['AE', '04 555 0100', '+97145550100', 'AE'],
  ['AE', '96550012345', '+96550012345', 'KW'],
  ['SA', '٠٥١٢٣٤٥٦٧٨', '+966512345678', 'SA'],
  ['KW', '5001 2345', '+96550012345', 'KW'],
  ['KW', '22345678', '+96522345678', 'KW'],
  ['KW', '97150123', '+96597150123', 'KW'],
  ['QA', '97433123456', '+97433123456', 'QA'],
  ['US', '(310) 555-0134', '+13105550134', 'US'],
  ['US', '011 49 171 3920012', '+491713920012', 'DE'],
])('in %s, %s is %s', (region, typed, number, country) => {
  expect(readPhone(typed, region)).toMatchObject({ number, country })
})

it.each([
  ['DE', '(310) 555-0134', 'phoneCode'],
  ['DE', '(212) 555-0134', 'phoneCode'],
  ['DE', '23125000', 'phoneCode'],
  ['DE', '5321234567', 'phoneCode'],
  ['DE', '15125550142', 'phoneCode'],
  ['DE', '12345', 'phoneCode'],
  ['TR', '123 45 67', 'phoneCode'],
  ['AE', '555 0100', 'phoneCode'],
  ['DE', '0176 1234', 'phoneUnknown'],
  ['DE', '0171 392001', 'phoneUnknown'],
  ['DE', '0171 39200123456', 'phoneUnknown'],
  ['TR', '0171 3920012', 'phoneUnknown'],
  ['AE', '0171 3920012', 'phoneUnknown'],
  ['KW', '050 123 4567', 'phoneUnknown'],
  ['DE', '+49 176 1234', 'phoneLength'],
  ['DE', '+971 50 123456', 'phoneLength'],
  ['DE', 'abc', 'phone'],
  ['DE', '', 'phone'],
  ['DE', '+999 1234567', 'phone'],
  ['DE', '0171 3920012 or 13', 'phone'],
  ['DE', '1'.repeat(30), 'phone'],
])('in %s, %j is refused with %s', (region, typed, key) => {
  const { number, fault } = readPhone(typed, region)
  expect({ number, fault }).toEqual({ number: undefined, fault: `validation.${key}` })
})

it('takes a mobile number in a range that it does not know, given its country code', () => {
  expect(readPhone('+44 7700 900123', 'DE')).toMatchObject({ number: '+447700900123', country: 'GB' })
})

it("reads every country's mobile number as it is written there, and with its code anywhere", () => {
  const samples = getCountries().map((region) => [region, getExampleNumber(region, examples)])
  for (const [region, sample] of samples.filter(([, each]) => each.nationalNumber.length >= 7)) {
    const read = [readPhone(sample.formatNational(), region), readPhone(sample.formatInternational(), 'DE')]
    expect([region, ...read.map(({ number }) => number)]).toEqual([region, sample.number, sample.number])
  }
})

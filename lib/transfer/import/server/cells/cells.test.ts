import { guardCell, unguardCell } from '../../formula-guard'
import { readMills, readPercent } from './amounts'
import { readMoment } from './dates'
import { readPhones } from './phones'
import { readDuration, readTime, readTimeRange } from './times'
import { readStatus } from './words'

const APRIL_3 = { year: 2027, month: 4, day: 3 }

it.each([
  ...[
    '2027-04-03',
    '2027/4/3',
    '20270403',
    '03042027',
    '03/04/2027 م',
    '3.4.2027',
    '03. 04. 2027',
    '03/04/2027',
    '٠٣/٠٤/٢٠٢٧',
    46480,
  ],
  ...['3 Apr 2027', 'April 3rd, 2027', 'Samstag, 3. April 2027', 'Sa., 03.04.2027', '03-APR-2027'],
  ...['3 Nisan 2027 Cumartesi', '٣ أبريل ٢٠٢٧', '3 نيسان 2027'],
])('%s is 3 April 2027', (cell) => {
  expect(readMoment(cell, 'dmy')).toEqual(APRIL_3)
})

it.each([
  ['3 Apr 2027, 12:05am', { time: '00:05' }],
  ['3 Apr 2027 at 5 PM', { time: '17:00' }],
  ['03.04.2027 14.30', { time: '14:30' }],
  ['03.04.2027 um 14.30 Uhr', { time: '14:30' }],
  ['03.04.2027 10:30-11:15', { time: '10:30', endTime: '11:15' }],
  ['2027-04-03 14:30:00', { time: '14:30' }],
  ['2027-04-03T14:30:00.000Z', { time: '14:30', offset: 0 }],
  ['2027-04-03T14:30:00+02:00', { time: '14:30', offset: 120 }],
  ['2027-04-03T14:30-05:00', { time: '14:30', offset: -300 }],
  ['46480,75', { time: '18:00' }],
  ['14:30, 03.04.2027', { time: '14:30' }],
  ['03.04.2027 10:30 bis 11:15', { time: '10:30', endTime: '11:15' }],
  ['03.04.2027 14:30 MESZ', { time: '14:30', offset: 120 }],
  ['03.04.27 14.30', { year: 27, time: '14:30' }],
])('%s has its time', (cell, clock) => {
  expect(readMoment(cell, 'dmy')).toEqual({ ...APRIL_3, ...clock })
})

it.each([
  '30.02.2027',
  '2027-13-01',
  '3 Apr 2027 25:00',
  '3 Apr 2027 10:00 PST',
  'April 2027',
  'soon',
  '1988',
])('%s is no date', (cell) => expect(readMoment(cell, 'dmy')).toBeUndefined())

it.each(['31.12.', '31.12', '--12-31', '31. Dez', 'December 31'])('%s has no year', (cell) => {
  expect(readMoment(cell, 'dmy')).toEqual({ month: 12, day: 31 })
})

it.each(['14:30', '14.30 Uhr', '14h30', '1430', '2:30 p.m.', 'ÖS 2:30', '٢:٣٠ م', 14.3, '14,3', 14.5 / 24])(
  '%s is half past two',
  (cell) => expect(readTime(cell)).toBe('14:30'),
)

it('a range takes its half of the day from its end', () => {
  expect(readTimeRange('2:00 – 3:00pm')).toEqual({ time: '14:00', endTime: '15:00' })
  expect(readTimeRange('11:00 - 1:00pm')).toEqual({ time: '11:00', endTime: '13:00' })
})

it.each([
  ...[
    90,
    '90',
    '90.0',
    '90 Min.',
    '1h 30min',
    '1h30',
    '1,5 Std',
    '1 Std. 30 Min.',
    '1:30',
    '01:30:00',
    '90:00',
  ],
  ...[
    'PT1H30M',
    '1 saat 30 dk',
    '٩٠ دقيقة',
    'ساعة ونصف',
    'ساعة و30 دقيقة',
    '1½ Std',
    '1 1/2 h',
    '0,0625',
    '90′',
  ],
])('%s is 90 minutes', (cell) => expect(readDuration(cell)).toBe(90))

it.each(['1.5', '1.30 h', '45-60', '-5', 'long'])('%s is no clear duration', (cell) => {
  expect(readDuration(cell)).toBeUndefined()
})

it.each([
  ['1.200,50 €', 120050],
  ['EUR 1,200.50', 120050],
  ['1 200,5', 120050],
  ['45,-', 4500],
  ['1.200,- €', 120000],
  ['١٩٫٩٠', 1990],
  ['19.899999999', 1990],
  ['1.99E+01', 1990],
  [19.999, 2000],
  ['-5', undefined],
  ['ab 45', undefined],
])('%s is %s cents', (cell, cents) => expect(readMills(cell, 'EUR')).toBe(cents && cents * 10))

it('a percentage may be a share, a number or a text', () => {
  expect([0.4, 40, '40 %', 0, '140'].map(readPercent)).toEqual([40, 40, 40, 0, undefined])
})

it.each([
  [1713920012, [['+491713920012']]],
  ['491713920012', [['+491713920012']]],
  ['4.91713920012E+11', [['+491713920012']]],
  ['4,91714E+11', [[undefined, 'rounded']]],
  ['905321234567', [['+905321234567', 'lostPlus']]],
  ['1 512 555 0142', [['+15125550142', 'lostPlus']]],
  [15125550142, [['+4915125550142', 'noAreaCode']]],
  ['(310) 555-0134', [[undefined]]],
  ['0176 1234', [[undefined]]],
  ['49 (0) 171 3920012', [['+491713920012']]],
  ['-3920134', [[undefined]]],
  ['23125021', [['+4923125021', 'noAreaCode']]],
  ['0171 3920012 (Mutter)', [['+491713920012', 'withoutWords']]],
  ['030 / 23125021', [['+493023125021']]],
  ['0171 3920012 / 030 23125021', [['+491713920012'], ['+493023125021']]],
])('the number %s', (cell, expected) => {
  expect(readPhones(cell, 'DE').map(({ number, damage }) => ({ number, damage }))).toEqual(
    expected.map(([number, damage]) => ({ number, damage })),
  )
})

it('a status is known in any language and letter case', () => {
  expect(['BESTÄTIGT', 'İPTAL EDİLDİ', 'لم تحضر', 'new', 'maybe'].map(readStatus)).toEqual([
    'confirmed',
    'cancelled',
    'no-show',
    'pending',
    undefined,
  ])
})

it.each(['Cancelled by client', 'Vom Kunden storniert', 'Storniert (spät)', 'Müşteri tarafından iptal'])(
  '%s is cancelled',
  (cell) => expect(readStatus(cell)).toBe('cancelled'),
)

it.each(['=1+1', "'=1+1", "''@x", "'t Sample", '-', 'plain'])('%s survives the formula guard', (text) => {
  expect(guardCell(text)).not.toMatch(/^[=+\-@]/)
  expect(unguardCell(guardCell(text))).toBe(text)
})

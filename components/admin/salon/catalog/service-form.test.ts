import { sampleService } from '@/tests/support/catalog'
import { firstStepWith, serviceEdits, serviceFormIn, serviceFormValues } from './service-form'

const NONE = { en: null, ar: null, de: null, tr: null }
const record = sampleService({
  groupId: 3,
  isActive: true,
  cleanupMinutes: 0,
  requiresConsultation: false,
  imageLarge: null,
  longDescription: NONE,
  preparation: NONE,
  includes: [],
  benefits: [
    { en: 'One', ar: '', de: '', tr: 'Bir' },
    { en: 'Two', ar: '', de: 'Zwei', tr: '' },
  ],
})

it.each(['de', 'en', 'ar', 'tr'])('an untouched form in %s edits nothing', (locale) => {
  expect(serviceEdits(record, serviceFormIn('EUR').parse(serviceFormValues(record, 'EUR', locale)))).toEqual(
    {},
  )
})

it('an edit holds only the language that was changed', () => {
  const values = { ...serviceFormValues(record, 'EUR', 'de'), name: { ...record.name, de: 'Neu' } }
  expect(values.price).toBe('49,90')
  expect(serviceEdits(record, serviceFormIn('EUR').parse(values))).toEqual({ name: { de: 'Neu' } })
})

it('a day-long service is refused while later steps are still empty', () => {
  const values = {
    ...serviceFormValues(undefined, 'EUR', 'en'),
    price: 'x',
    duration: '1400',
    cleanupMinutes: '40',
  }
  expect(
    serviceFormIn('EUR')
      .safeParse(values)
      .error.issues.map(({ path }) => path[0]),
  ).toContain('duration')
})

it('errors lead to the earliest of their steps', () => {
  expect([firstStepWith(['price', 'name.de']), firstStepWith(['body'])]).toEqual([1, -1])
})

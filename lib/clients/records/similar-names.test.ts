import { fold } from '@/lib/platform/text/fold'
import { areSimilarNames } from './find-pairs'

it.each([
  ['Anna Müller', 'Anna', true],
  ['Anna Müller', 'Mueller, Anna', true],
  ['Anna Müller', 'Lena Müller', true],
  ['Kati', 'Katia', true],
  ['Hanna', 'Anna', true],
  ['Zeynep', 'Zeynpe', true],
  ['Merve', 'Marve', true],
  ['Fatima', 'فاطمة', true],
  ['فاطمة حداد', 'فاطمه', true],
  ['Anna Müller', 'Elif Kaya', false],
  ['Lea', 'Mia', false],
  ['Lea', 'Lia', false],
  ['Nur el Hadi', 'Rana el Masri', false],
  ['ريم خليل', 'سلمى ناصر', false],
])('%s and %s: %s', (a, b, expected) => {
  expect([areSimilarNames(fold(a), fold(b)), areSimilarNames(fold(b), fold(a))]).toEqual([expected, expected])
})

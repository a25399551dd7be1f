import fc from 'fast-check'
import { slugify } from './slug'

it.each([
  ['  Hair & Nail -- Care! ', 'hair-nail-care'],
  ['Fußpflege', 'fusspflege'],
  ['NÄGEL – Maniküre', 'naegel-manikuere'],
  ['Yüz Bakımı', 'yuz-bakimi'],
  ['İPEK KİRPİK', 'ipek-kirpik'],
  ['Crème brûlée', 'creme-brulee'],
  ['حَمّام ٢', 'hmam-2'],
  ['../?!', ''],
])('%s gives "%s"', (text, slug) => expect(slugify(text)).toBe(slug))

it('gives only what an address can hold, and leaves a slug as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const slug = slugify(text)
      expect(slug).toMatch(/^([a-z\d_]+(-[a-z\d_]+)*)?$/)
      expect(slugify(slug)).toBe(slug)
    }),
    { seed: 1 },
  )
})

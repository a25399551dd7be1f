import { cleanLine, latinDigits } from './clean'

const VARIANTS: Record<string, string> = {
  ß: 'ss',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  '’': "'",
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
  ـ: '',
}
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g')

/** Lowercase, without accents, vowel marks or script variants. */
export function simplify(text: string): string {
  return latinDigits(cleanLine(text))
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(VARIANT, (letter) => VARIANTS[letter] ?? letter)
}

/** The form in which two spellings of a name are equal: Müller, Mueller and MULLER. */
export function fold(text: string): string {
  return simplify(text).replace(/([aou])e+/g, '$1')
}

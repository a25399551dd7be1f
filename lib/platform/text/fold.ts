import { cleanLine, latinDigits } from './clean'

/** Raise this when `fold` or `searchText` changes its results. Stored columns are then written anew. */
export const FOLD_VERSION = 1

const APOSTROPHES = /[’‘´`′ʼʻʾʿ]/g

const VARIANTS: Record<string, string> = {
  ß: 'ss',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
  ـ: '',
}
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g')
/** Matches printable ASCII without the grave accent. An import simplifies millions of such cells, which need no lookups. */
const PLAIN = /^[ -_a-~]*$/

/** Lowercase, without accents, vowel marks or script variants. */
export function simplify(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase().replace(/ {2,}/g, ' ').trim()
  return latinDigits(cleanLine(text))
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(VARIANT, (letter) => VARIANTS[letter] ?? letter)
}

/**
 * The form in which two spellings of a name are equal: Müller and Mueller, O’Brien and OBrien, Anna-Lena and
 * Anna Lena, and عبد الله in two words or in one.
 */
export function fold(text: string): string {
  return simplify(text)
    .replaceAll("'", '')
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim()
    .replaceAll('عبد ال', 'عبدال')
    .replace(/([aou])e+/g, '$1')
}

/** A name without its spaces and punctuation. With a number or an address in common, it identifies a person. */
export function nameKey(name: string): string {
  return fold(fold(name).replace(/[\s\p{P}]/gu, ''))
}

import { simplify } from './fold'

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' }
/** Tells Turkish text from German: in a slug its ö and ü become o and u, not oe and ue. */
const TURKISH_LETTER = /[çğışÇĞİŞ]/

const ARABIC_LETTERS = 'ابتثجحخدذرزسشصضطظعغفقكلمنهوي'
const ARABIC_SOUNDS = 'a b t th j h kh d dh r z s sh s d t z a gh f q k l m n h w y'.split(' ')

/** Lowercase Latin words joined by hyphens: `Fußpflege & Nägel` gives `fusspflege-naegel`. */
export function slugify(text: string): string {
  const composed = text.normalize('NFC').toLowerCase()
  const spelled = TURKISH_LETTER.test(text.normalize('NFC'))
    ? composed
    : composed.replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter)
  return simplify(spelled)
    .replace(/\p{Script=Arabic}/gu, (letter) => ARABIC_SOUNDS[ARABIC_LETTERS.indexOf(letter)] ?? '')
    .replace(/[\s\p{Pd}]/gu, '-')
    .replace(/[^\w-]/g, '')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '')
}

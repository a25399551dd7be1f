// Direction marks, soft hyphens and zero-width spaces come along when text is pasted. The joiners stay:
// Persian and emoji need them.
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g
const CONTROL = /(?!\s)\p{Cc}|\p{Cs}/gu

function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '').replace(CONTROL, '').normalize('NFC')
}

/** Cleans typed text into one line with single spaces and no invisible characters. */
export function cleanLine(text: string): string {
  return withoutInvisible(text).replace(/\s+/g, ' ').trim()
}

/** As `cleanLine`, but keeps the line breaks and inner spaces. */
export function cleanParagraphs(text: string): string {
  return withoutInvisible(text).replace(/\r\n?/g, '\n').trim()
}

/** Arabic-Indic and Persian digits become 0 to 9. */
export function latinDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
}

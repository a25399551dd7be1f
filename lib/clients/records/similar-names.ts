const ARABIC = /\p{Script=Arabic}/u
/** Shorter words are particles and initials, which strangers share. */
const MIN_WORD = 3

/** Whether two words differ only by one added, dropped or mistyped letter, or by two swapped ones. */
function differByASlip(a: string, b: string): boolean {
  let start = 0
  while (start < a.length && a[start] === b[start]) start++
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(start + skipA) === b.slice(start + skipB)
  const isSwap = a[start] === b[start + 1] && a[start + 1] === b[start] && restsMatch(2, 2)
  return restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1) || isSwap
}

function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+/u).filter((word) => word.length >= MIN_WORD)
}

function areSimilarWords(a: string, b: string): boolean {
  return (
    a.startsWith(b) || b.startsWith(a) || (Math.max(a.length, b.length) > MIN_WORD && differByASlip(a, b))
  )
}

/** Whether two folded names may be one woman's. Across alphabets that cannot be told, so they may. */
export function areSimilarNames(a: string, b: string): boolean {
  if (a === b || ARABIC.test(a) !== ARABIC.test(b)) return true
  return wordsOf(a).some((word) => wordsOf(b).some((other) => areSimilarWords(word, other)))
}

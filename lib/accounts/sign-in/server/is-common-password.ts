const REFUSED_RANKS = 10_000

/** Digits, the alphabet, and the rows of English, German and Turkish keyboards. */
const RUNS = [
  '01234567890',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiop',
  'qwertzuiopü',
  'qwertyuıopğü',
  'asdfghjklöä',
  'zxcvbnm',
  'yxcvbnm',
]

/** Refuses listed passwords, and also runs (654321) and repeats (12341234), which the library's list leaves out. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common')
  const lowered = password.toLowerCase()
  const unit = /^(.+?)\1+$/su.exec(lowered)?.[1] ?? lowered
  if ([...unit].length <= 3) return true

  return [lowered, unit, [...unit].reverse().join('')].some((text) => {
    const rank = dictionary['passwords-common'].indexOf(text)
    return (rank >= 0 && rank < REFUSED_RANKS) || RUNS.some((run) => run.includes(text))
  })
}

import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'

const FIRST_NUMBER = 1001

/** Proposes the number above the highest so far. Ended memberships keep theirs, since their cards still exist. */
export async function proposeNumber(db: Reader = read): Promise<string> {
  const taken = new Set(
    (await db.membership.findMany({ select: { number: true } })).map(({ number }) => number),
  )
  const plain = [...taken].filter((number) => /^\d{1,9}$/.test(number)).map(Number)
  let next = plain.reduce((highest, number) => Math.max(highest, number + 1), FIRST_NUMBER)
  while (taken.has(String(next))) next++
  return String(next)
}

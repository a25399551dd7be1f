import type { HeldMembership } from '@/lib/clients/memberships/schemas'
import type { Client } from './schemas'

interface MergePlan {
  details: Pick<Client, 'name' | 'phone' | 'secondPhone' | 'email' | 'birthday' | 'locale' | 'notes'>
  membership: HeldMembership | undefined
  /** The lesser of two memberships, which ends because a client holds only one at a time. */
  endedMembership: HeldMembership | undefined
  /** The record that did not hold `membership`, so that its bookings were made without that discount. */
  newMember: Client
}

function betterFirst(a: HeldMembership, b: HeldMembership): number {
  const lastDay = ({ expiresAt }: HeldMembership): string => expiresAt ?? '9999'
  return b.discountPercent - a.discountPercent || lastDay(b).localeCompare(lastDay(a))
}

/** What a merge makes of two records. The dialog shows it and the server carries it out. */
export function mergePlan(kept: Client, other: Client): MergePlan {
  const [membership, endedMembership] = [kept, other]
    .flatMap((each) => each.membership ?? [])
    .sort(betterFirst)
  const phone = kept.phone ?? other.phone
  const addsYear = kept.birthday?.startsWith('--') && other.birthday?.endsWith(kept.birthday.slice(1))
  return {
    details: {
      name: kept.name,
      phone,
      secondPhone:
        [kept, other].map((each) => each.secondPhone).find((each) => each && each !== phone) ?? null,
      birthday: addsYear ? other.birthday : (kept.birthday ?? other.birthday),
      email: kept.email ?? other.email,
      locale: kept.locale,
      notes: [...new Set([kept.notes, other.notes])].filter(Boolean).join('\n\n'),
    },
    membership,
    endedMembership,
    newMember: membership === kept.membership ? other : kept,
  }
}

import type { HeldMembership } from '@/lib/clients/memberships/schemas'
import { type Client, MAX_ALERT_LENGTH } from './schemas'

/** What staff have written in a client's record. */
export type PersonalDetails = Pick<
  Client,
  | 'name'
  | 'phone'
  | 'secondPhone'
  | 'email'
  | 'instagram'
  | 'birthday'
  | 'locale'
  | 'alert'
  | 'isBlocked'
  | 'notes'
>

interface MergePlan {
  details: PersonalDetails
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

function joined(texts: string[], separator: string): string {
  return [...new Set(texts)].filter(Boolean).join(separator)
}

export const ALERT_JOINT = ' · '

/** Two alerts as one, or undefined if they do not fit one line. */
export function joinAlerts(first: string, second: string): string | undefined {
  const alert = joined([first, second], ALERT_JOINT)
  return alert.length > MAX_ALERT_LENGTH ? undefined : alert
}

/** What a merge makes of two records. The dialog shows it and the server carries it out. */
export function mergePlan(kept: Client, other: Client): MergePlan {
  const [membership, endedMembership] = [kept, other]
    .flatMap((each) => each.membership ?? [])
    .sort(betterFirst)
  const phone = kept.phone ?? other.phone
  const addsYear = kept.birthday?.startsWith('--') && other.birthday?.endsWith(kept.birthday.slice(1))
  const alert = joinAlerts(kept.alert, other.alert)
  // An alert for which the line has no room heads the notes.
  const leftOver = alert === undefined ? other.alert : ''
  return {
    details: {
      name: kept.name,
      phone,
      secondPhone:
        [kept, other].map((each) => each.secondPhone).find((each) => each && each !== phone) ?? null,
      birthday: addsYear ? other.birthday : (kept.birthday ?? other.birthday),
      email: kept.email ?? other.email,
      locale: kept.locale,
      instagram: kept.instagram ?? other.instagram,
      alert: alert ?? kept.alert,
      isBlocked: kept.isBlocked || other.isBlocked,
      notes: joined([leftOver, kept.notes, other.notes], '\n\n'),
    },
    membership,
    endedMembership,
    newMember: membership === kept.membership ? other : kept,
  }
}

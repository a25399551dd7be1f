import { isValidDate } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'

/** Adds one time to a waiting guest's link. That part needs no signature, since she may book any free time anyway. */
export function linkToTime(link: string, { date, time }: WallClock): string {
  return `${link}.${date}.${time.replace(':', '')}`
}

export function readFragment(hash: string): { token: string } & Partial<WallClock> {
  const [id, signature = '', date = '', digits = ''] = hash.replace(/^#/, '').split('.')
  const [, hour, minute] = /^([01]\d|2[0-3])([0-5]\d)/.exec(digits) ?? []
  return {
    token: `${id}.${signature}`,
    ...(isValidDate(date) && hour && { date, time: `${hour}:${minute}` }),
  }
}

import { cleanLine, latinDigits } from '@/lib/platform/text/clean'

/** Reads 9, 930 and 9.30 as times, since a phone's number pad has no colon. Anything else is left as typed. */
export function completeTime(typed: string): string {
  const text = latinDigits(cleanLine(typed))
  const [, hours, minutes = '00'] = /^(\d{1,2})(?:[:.,٫ ]?(\d\d))?$/.exec(text) ?? []
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : text
}

/** As `completeTime`, for the end of a range, where 00:00 means 24:00. */
export function completeEndTime(typed: string): string {
  return completeTime(typed).replace(/^00:00$/, '24:00')
}

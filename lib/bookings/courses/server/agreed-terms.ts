import type { Rows } from '@/lib/platform/db/types'
import { parseInput } from '@/lib/platform/http/server/read-input'
import { toMills } from '@/lib/platform/money/mills'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { CourseUpdate } from '../schemas'
import { type Terms, termsIn } from '../terms'

/** Lays what a request names over the terms that would hold without it, and checks the whole. */
export function agreedTerms({ settings }: Salon, base: Partial<Terms>, request: CourseUpdate): Terms {
  const named = Object.entries(request).filter(([, value]) => value !== undefined)
  return parseInput(termsIn(settings.currency), { ...base, ...Object.fromEntries(named) })
}

export function termColumns({
  price,
  ...terms
}: Terms): Pick<Rows.Course, Exclude<keyof Terms, 'price'> | 'priceMills'> {
  return { ...terms, priceMills: toMills(price) }
}

/** The terms under the names that the change log has for them. */
export function loggedTerms({ visitCount: visits, ...terms }: Terms): object {
  return Object.fromEntries(
    Object.entries({ visits, ...terms }).map(([key, value]) => [`course.${key}`, value]),
  )
}

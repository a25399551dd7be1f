import { useJoinedCourses } from '@/components/admin/bookings/courses/joined-courses'
import type { Course } from '@/lib/bookings/courses/schemas'
import { type Favoured, type ServiceChoices, useServiceChoices } from '../use-service-choices'
import { type ArrangedLine, arrangedLines, type EditedLine } from './edited-lines'

export interface EditedVisit {
  choices: ServiceChoices
  /** The lines with the terms that the server will store. `quote` and `chargedMills` sum them up. */
  arranged: ArrangedLine[]
  /** The edited lines in the order of `arranged`, without services that are no longer offered. */
  lines: EditedLine[]
  /** The client's courses that new lines will join. */
  courses: Course[]
}

/** Prices and arranges the lines that a form holds. Pass a booking's `treatments` as `booked`. */
export function useEditedVisit(
  edited: EditedLine[],
  { clientId, ...favoured }: Favoured & { clientId: number | null },
): EditedVisit {
  const choices = useServiceChoices(favoured)
  const { courses, lines: arranged } = useJoinedCourses(
    clientId,
    arrangedLines(choices, edited, favoured.booked),
  )
  return {
    choices,
    arranged,
    courses,
    lines: choices.query.data ? arranged.map((line) => line.edited) : edited,
  }
}

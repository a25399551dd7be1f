import { useJoinedCourses } from '@/components/admin/bookings/courses/joined-courses'
import type { Course } from '@/lib/bookings/courses/schemas'
import { type Favoured, type ServiceChoices, useServiceChoices } from '../use-service-choices'
import {
  type ArrangedLine,
  arrangedLines,
  type EditedLine,
  inVisitOrder,
  withoutLoneAddOns,
} from './edited-lines'

export interface EditedVisit {
  choices: ServiceChoices
  /** The lines with the terms that the server will store. `quote` and `chargedMills` sum them up. */
  arranged: ArrangedLine[]
  /** The edited lines in the order of `arranged`. */
  lines: EditedLine[]
  /** The client's courses that new lines will join. */
  courses: Course[]
  /** Puts lines in order after their services have changed, and drops those that cannot be booked. */
  tidied(lines: EditedLine[]): EditedLine[]
}

/** Prices and arranges the lines that a form holds. Pass a booking's `treatments` as `booked`. */
export function useEditedVisit(
  edited: EditedLine[],
  { clientId, ...favoured }: Favoured & { clientId: number | null },
): EditedVisit {
  const { booked } = favoured
  const choices = useServiceChoices(favoured)
  const tidied = (lines: EditedLine[]): EditedLine[] =>
    withoutLoneAddOns(choices, inVisitOrder(choices, lines, booked))
  // A new booking may open with services in any order, or with one that is no longer offered.
  const lines = booked || !choices.query.data ? edited : tidied(edited)
  const { courses, lines: arranged } = useJoinedCourses(clientId, arrangedLines(choices, lines, booked))
  return { choices, arranged, courses, lines, tidied }
}

import { isAddOn, type ListedService, type PriceList } from '@/lib/salon/catalog/price-list'
import { combine } from './combine'
import { type LineTerms, listDurationOf, termsOf } from './line-terms'

interface Part {
  line: LineTerms
  service: ListedService | undefined
}

function partsOf({ services }: PriceList, lines: LineTerms[]): Part[] {
  return lines.map((line) => ({ line, service: services.find(({ id }) => id === line.serviceId) }))
}

/** Whether two lines are done in one go: price-list lines of a category, a combination, or a service and its add-on. */
function belongTogether(a: Part, b: Part): boolean {
  if (a.line.combinationGroup !== null && a.line.combinationGroup === b.line.combinationGroup) return true
  if (!a.service || !b.service) return false
  if (a.service.addOnTo.includes(b.service.id) || b.service.addOnTo.includes(a.service.id)) return true
  return a.service.isLine && b.service.isLine && a.service.groupId === b.service.groupId
}

/** Groups the parts that belong together, directly or through another, in the order of each group's first. */
function groupsOf(parts: Part[]): Part[][] {
  const groups: Part[][] = []
  for (const first of parts) {
    if (groups.some((group) => group.includes(first))) continue
    const group = new Set([first])
    // A set's loop also visits what is added during it.
    for (const member of group) for (const part of parts) if (belongTogether(member, part)) group.add(part)
    groups.push(parts.filter((part) => group.has(part)))
  }
  return groups
}

/**
 * Gives each line its length and clean-up, and keeps their order. Neighbours that belong together form a run, which
 * has one therapist, and one clean-up at its end: the longest of its lines'.
 */
export function layOut(list: PriceList, lines: LineTerms[]): LineTerms[] {
  const parts = partsOf(list, lines)
  const groups = groupsOf(parts)
  const groupOf = parts.map((part) => groups.findIndex((group) => group.includes(part)))
  let runCleanup = 0
  return lines.map((line, position) => {
    const listDuration = listDurationOf(line)
    const listCleanupMinutes = line.listCleanupMinutes ?? line.cleanupMinutes
    const joinsPrevious = groupOf[position - 1] === groupOf[position]
    runCleanup = Math.max(joinsPrevious ? runCleanup : 0, listCleanupMinutes)
    const duration = line.agreedDuration ?? line.combinationMinutes ?? listDuration
    const cleanupMinutes = groupOf[position + 1] === groupOf[position] ? 0 : runCleanup
    return {
      ...line,
      duration,
      cleanupMinutes,
      joinsPrevious,
      listDuration: listDuration === duration ? null : listDuration,
      listCleanupMinutes: listCleanupMinutes === cleanupMinutes ? null : listCleanupMinutes,
    }
  })
}

/** Combines a visit's lines, brings those together that belong together with the add-ons last, and lays them out. */
export function arrangeVisit(list: PriceList, lines: LineTerms[], booked: LineTerms[] = []): LineTerms[] {
  const rank = ({ service }: Part): number => Number(service !== undefined && isAddOn(service))
  const ordered = groupsOf(partsOf(list, combine(list, lines, booked))).flatMap((group) =>
    group.sort((a, b) => rank(a) - rank(b)),
  )
  return layOut(
    list,
    ordered.map(({ line }) => line),
  )
}

/** The lines of a new visit with these services. It passes over an id that the list lacks. */
export function newVisit(list: PriceList, serviceIds: number[]): LineTerms[] {
  const services = serviceIds.flatMap((id) => list.services.find((service) => service.id === id) ?? [])
  return arrangeVisit(list, services.map(termsOf))
}

import { write } from '@/lib/platform/db/write'
import { TOMORROW } from './guests'
import { editSalon } from './salon'
import { during, everyDay } from './schedule-builders'

// Builders that furnish the salon of `useSalon()`. Each resolves to the new record's id.

/** The therapist that a new salon has. */
export const FIRST_THERAPIST = 1

const forServices = (ids) => ({ create: ids.map((serviceId) => ({ serviceId })) })

/** She performs everything in all opening hours, unless given `serviceIds` or daily `shifts` ('10:00-14:00'). */
export async function addTherapist({ name = 'Sample Therapist', serviceIds, shifts, isActive } = {}) {
  const data = {
    name,
    isActive,
    performsAllServices: !serviceIds,
    skills: forServices(serviceIds ?? []),
    worksOpeningHours: !shifts,
    shifts: everyDay(...(shifts ?? [])),
  }
  return (await editSalon((tx) => tx.therapist.create({ data }))).id
}

export async function addEquipment({ name = 'Laser', units = 1, serviceIds }) {
  const data = { name, units, needs: forServices(serviceIds) }
  return (await editSalon((tx) => tx.equipment.create({ data }))).id
}

/** Blocks a span such as '12:00-13:00', for the whole salon unless a therapist or equipment is named. */
export async function addBlock(span, { date = TOMORROW, ...target } = {}) {
  const { start, end } = during(span, date)
  const data = { startsAt: new Date(start), endsAt: new Date(end), ...target }
  return (await write((tx) => tx.block.create({ data }))).id
}

export async function changeService(id, data) {
  return (await editSalon((tx) => tx.service.update({ where: { id }, data }))).id
}

export async function changeCategory(slug, data) {
  return (await editSalon((tx) => tx.category.update({ where: { slug }, data }))).id
}

import { z } from 'zod'
import { idList, line, version, wholeNumber } from '@/lib/platform/validation/fields'

const MAX_UNITS = 99

export const newEquipment = z.object({
  name: line(120).min(1),
  units: wholeNumber(z.number().min(1).max(MAX_UNITS)),
  serviceIds: idList.meta({ description: 'Each of these services takes up one unit.' }),
})
export type NewEquipment = z.output<typeof newEquipment>

export const equipmentUpdate = newEquipment.partial().extend({ version })
export type EquipmentUpdate = z.output<typeof equipmentUpdate>

export const equipmentRecord = z.object({
  id: z.int(),
  name: z.string(),
  units: z.int(),
  serviceIds: z.array(z.int()),
  version: z.int(),
})
export type Equipment = z.output<typeof equipmentRecord>

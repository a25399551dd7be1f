import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { equipmentRecord, newEquipment, savedEquipment } from '@/lib/equipment/schemas'
import { listEquipment } from '@/lib/equipment/server/present-equipment'
import { createEquipment } from '@/lib/equipment/server/save-equipment'
import { loadSalon } from '@/lib/salon/server/load-salon'

export const GET = route({
  summary: 'Equipment and rooms',
  access: 'staff',
  reply: z.array(equipmentRecord),
  handler: async () => listEquipment(await loadSalon()),
})

export const POST = route({
  summary: 'Add equipment or a room',
  access: 'admin',
  body: newEquipment,
  reply: savedEquipment,
  status: 201,
  handler: ({ body, user, now, locale }) =>
    reportAffected({ now, locale }, () => createEquipment(body, { user, now })),
})

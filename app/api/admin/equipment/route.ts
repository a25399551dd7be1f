import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { equipmentRecord, newEquipment } from '@/lib/salon/team/equipment-schemas'
import { listEquipment } from '@/lib/salon/team/server/present-equipment'
import { createEquipment } from '@/lib/salon/team/server/save-equipment'

export const GET = route({
  summary: 'Equipment and rooms',
  access: 'team:read',
  reply: z.array(equipmentRecord),
  handler: async () => listEquipment(await loadSalon()),
})

export const POST = route({
  summary: 'Add equipment or a room',
  access: 'team:write',
  body: newEquipment,
  reply: equipmentRecord.extend(withAffected),
  status: 201,
  handler: ({ body, user, now, locale }) =>
    reportAffected({ now, locale }, () => createEquipment(body, { user, now })),
})

import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { equipmentUpdate, savedEquipment } from '@/lib/equipment/schemas'
import { deleteEquipment } from '@/lib/equipment/server/delete-equipment'
import { updateEquipment } from '@/lib/equipment/server/save-equipment'
import { idParams, successReply, versionQuery } from '@/lib/validation/fields'

export const PUT = route({
  summary: 'Change equipment or a room',
  access: 'admin',
  params: idParams,
  body: equipmentUpdate,
  reply: savedEquipment,
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => updateEquipment(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Delete equipment or a room',
  access: 'admin',
  params: idParams,
  query: versionQuery,
  reply: successReply,
  errors: ['stale'],
  async handler({ params, query, user, now }) {
    await deleteEquipment(params.id, query.version, { user, now })
    return { success: true as const }
  },
})

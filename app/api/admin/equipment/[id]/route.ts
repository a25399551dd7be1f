import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { idParams, successReply, versionQuery } from '@/lib/platform/validation/fields'
import { equipmentRecord, equipmentUpdate } from '@/lib/salon/team/equipment-schemas'
import { deleteEquipment } from '@/lib/salon/team/server/delete-equipment'
import { updateEquipment } from '@/lib/salon/team/server/save-equipment'

export const PUT = route({
  summary: 'Change equipment or a room',
  access: 'team:write',
  params: idParams,
  body: equipmentUpdate,
  reply: equipmentRecord.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => updateEquipment(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Delete equipment or a room',
  access: 'team:write',
  params: idParams,
  query: versionQuery,
  reply: successReply,
  errors: ['stale'],
  async handler({ params, query, user, now }) {
    await deleteEquipment(params.id, query.version, { user, now })
    return { success: true as const }
  },
})

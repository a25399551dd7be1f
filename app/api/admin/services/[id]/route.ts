import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/platform/validation/fields'
import { getService } from '@/lib/salon/catalog/server/admin-catalog'
import { deleteService } from '@/lib/salon/catalog/server/delete-service'
import { updateService } from '@/lib/salon/catalog/server/save-service'
import { serviceRecord, serviceUpdate } from '@/lib/salon/catalog/service-schemas'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'One service',
  access: 'catalog:read',
  params: idParams,
  reply: serviceRecord,
  handler: async ({ params }) => getService(await loadSalon(), params.id),
})

export const PUT = route({
  summary: 'Change a service',
  description: 'Takes the whole record, or only the fields to change.',
  access: 'catalog:write',
  params: idParams,
  body: serviceUpdate,
  reply: serviceRecord,
  errors: ['conflict', 'stale'],
  handler: ({ params, body, user, now }) => updateService(params.id, body, { user, now }),
})

export const DELETE = route({
  summary: 'Delete a service',
  description: 'Its bookings stay whole, and its slug is free again.',
  access: 'catalog:write',
  params: idParams,
  handler: ({ params, user, now }) => deleteService(params.id, { user, now }),
})

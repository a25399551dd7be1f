import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { serviceRecords } from '@/lib/salon/catalog/server/admin-catalog'
import { createService } from '@/lib/salon/catalog/server/save-service'
import { serviceRecord, newService } from '@/lib/salon/catalog/service-schemas'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'All services, inactive ones included',
  access: 'catalog:read',
  reply: z.array(serviceRecord),
  handler: async () => serviceRecords(await loadSalon()),
})

export const POST = route({
  summary: 'Create a service',
  access: 'catalog:write',
  body: newService,
  reply: serviceRecord,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => createService(body, { user, now }),
})

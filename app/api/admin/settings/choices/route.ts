import { route } from '@/lib/api/server/route'
import { settingChoices } from '@/lib/salon/settings/schemas'
import { listChoices } from '@/lib/salon/settings/server/list-choices'

export const GET = route({
  summary: "Time zones, currencies, phone and holiday regions, named in the caller's language",
  access: 'settings:read',
  reply: settingChoices,
  handler: async ({ locale }) => listChoices(locale),
})

import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { idParams, successReply } from '@/lib/platform/validation/fields'
import { categorySetup } from '@/lib/salon/catalog/list-schemas'
import { setUpCategory } from '@/lib/salon/catalog/server/set-up-category'

export const PUT = route({
  summary: 'Set therapists, equipment, clean-up and consultation for all services of a category',
  access: 'catalog:write',
  params: idParams,
  body: categorySetup,
  reply: successReply.extend(withAffected),
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, async () => {
      await setUpCategory(params.id, body, { user, now })
      return { success: true as const }
    }),
})

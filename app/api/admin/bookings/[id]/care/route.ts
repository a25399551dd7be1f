import { route } from '@/lib/api/server/route'
import { visitCareReply } from '@/lib/consent/note-schemas'
import { getVisitCare } from '@/lib/consent/server/read-notes'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: "A visit's treatment note, her earlier ones, and the consultations that she lacks",
  access: 'staff',
  params: idParams,
  reply: visitCareReply,
  handler: ({ params, locale }) => getVisitCare(params.id, locale),
})

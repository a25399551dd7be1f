import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BYTES } from '@/lib/transfer/import/limits'
import { importRequest } from '@/lib/transfer/import/schemas'
import { IMPORT_EVENTS_TYPE, streamImport, uploadedJob } from '@/lib/transfer/import/server/stream-import'
import { recentImport } from '@/lib/transfer/undo/schemas'
import { listImports } from '@/lib/transfer/undo/server/list-imports'

export const POST = route({
  summary: 'Import clients, services, bookings or courses',
  description:
    'Takes what the preview takes. The reply is lines of JSON: `{progress: {done, total}}` for each batch, then `{report}` as in the preview, or `{failure}`. While a question is open, nothing is imported. Sending a file again creates nothing twice.',
  access: 'data:import',
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BYTES,
  body: importRequest,
  replyType: IMPORT_EVENTS_TYPE,
  handler: async ({ body, locale, user, now }) =>
    streamImport(await uploadedJob(body, locale), { user, now }),
})

export const GET = route({
  summary: 'List the imports that can be undone',
  access: 'data:import',
  reply: z.array(recentImport),
  handler: ({ now }) => listImports(now),
})

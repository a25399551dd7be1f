import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BYTES } from '@/lib/transfer/import/limits'
import { importReport, importRequest } from '@/lib/transfer/import/schemas'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { uploadedJob } from '@/lib/transfer/import/server/stream-import'

export const POST = route({
  summary: 'Preview an import',
  description:
    'A CSV, xlsx, xls, ods, vCard or iCalendar file of up to 20 MB and 200,000 rows. Nothing is stored. Lists the first 1,000 rows of each outcome and of those with warnings.',
  access: 'data:import',
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BYTES,
  body: importRequest,
  reply: importReport,
  handler: async ({ body, locale, user, now }) =>
    importFile({ ...(await uploadedJob(body, locale)), dryRun: true }, { user, now }),
})

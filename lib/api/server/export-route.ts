import type { z } from 'zod'
import { fileReply } from '@/lib/platform/http/server/file-reply'
import { exportFile, type ExportQuery, type ExportSource } from '@/lib/transfer/export/server/export-file'
import { route } from './route'
import type { RouteHandler } from './route-types'

export function exportRoute<Query extends ExportQuery, SentQuery>(
  summary: string,
  query: z.ZodType<Query, SentQuery>,
  source: ExportSource<NoInfer<Query>>,
): RouteHandler<{ params: undefined; query: SentQuery; body: undefined; reply: void }> {
  return route({
    summary,
    description:
      "CSV or an xlsx workbook, with headings in the caller's language. It is noted in the change log.",
    access: 'data:export',
    query,
    replyType: '*/*',
    errors: source.exceeds && ['too_large'],
    handler: async (context) =>
      fileReply(await exportFile(source, context.query, context), context.replyHeaders),
  })
}

import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/platform/validation/fields'
import { undoReport } from '@/lib/transfer/undo/schemas'
import { undoImport } from '@/lib/transfer/undo/server/undo-import'

export const POST = route({
  summary: 'Undo an import',
  description:
    'Removes what it made and takes back what it added to clients, except where a record has been changed or is in use. Nobody is told. It can be repeated.',
  access: 'data:import',
  params: idParams,
  reply: undoReport,
  errors: ['conflict'],
  handler: ({ params, user, now }) => undoImport(params.id, { user, now }),
})

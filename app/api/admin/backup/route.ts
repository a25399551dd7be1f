import { route } from '@/lib/api/server/route'
import { fileReply } from '@/lib/platform/http/server/file-reply'
import { downloadBackup } from '@/lib/transfer/backup/server/download-backup'

export const GET = route({
  summary: 'Download a backup',
  description:
    'All data as of one moment, with pictures and without secrets or sign-ins. It is noted in the change log.',
  access: 'backups:read',
  replyType: 'application/octet-stream',
  handler: async ({ user, now, replyHeaders }) =>
    fileReply(await downloadBackup({ user, now }), replyHeaders),
})

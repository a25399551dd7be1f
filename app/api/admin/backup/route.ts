import { fileReply } from '@/lib/api/server/file-reply'
import { route } from '@/lib/api/server/route'
import { downloadBackup } from '@/lib/backup/server/download-backup'

export const GET = route({
  summary: 'Download a backup',
  description:
    'All data as of one moment, with pictures and without secrets or sign-ins. It is noted in the change log.',
  access: 'admin',
  replyType: 'application/octet-stream',
  handler: async ({ user, now, replyHeaders }) =>
    fileReply(await downloadBackup({ user, now }), replyHeaders),
})

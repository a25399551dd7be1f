import { route } from '@/lib/api/server/route'
import { backupStatus } from '@/lib/transfer/backup/schemas'
import { getBackupStatus } from '@/lib/transfer/backup/server/backup-status'

export const GET = route({
  summary: 'The age of the last backup, and those kept on the server',
  access: 'backups:read',
  reply: backupStatus,
  handler: ({ now }) => getBackupStatus(now),
})

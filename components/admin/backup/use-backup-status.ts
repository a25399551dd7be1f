import type { UseQueryResult } from '@tanstack/react-query'
import type { BackupStatus } from '@/lib/backup/schemas'
import { MINUTE_MS } from '@/lib/time/dates'
import { useCurrentUser } from '../auth/auth-provider'
import { useAdminQuery } from '../data/use-admin-query'

export function useBackupStatus(): UseQueryResult<BackupStatus> {
  const { isAdmin } = useCurrentUser()
  return useAdminQuery('backup/status', { enabled: isAdmin, fresh: true, refreshMs: 5 * MINUTE_MS })
}

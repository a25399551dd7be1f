import type { UseQueryResult } from '@tanstack/react-query'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { BackupStatus } from '@/lib/transfer/backup/schemas'

export function useBackupStatus(): UseQueryResult<BackupStatus> {
  const canRead = useCan('backups:read')
  return useAdminQuery('GET /admin/backup/status', {
    enabled: canRead,
    fresh: true,
    refreshMs: 5 * MINUTE_MS,
  })
}

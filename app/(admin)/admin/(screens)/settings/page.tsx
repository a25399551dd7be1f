import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { SettingsScreen } from '@/components/admin/settings/settings-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('settings.title')

export default function SettingsPage(): ReactNode {
  return (
    <AdminOnly>
      <SettingsScreen />
    </AdminOnly>
  )
}

import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { SettingsScreen } from '@/components/admin/salon/settings/settings-screen'

export const generateMetadata = pageTitle('settings.title')

export default function SettingsPage(): ReactNode {
  return (
    <AdminOnly>
      <SettingsScreen />
    </AdminOnly>
  )
}

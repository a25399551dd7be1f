import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { SettingsScreen } from '@/components/admin/salon/settings/settings-screen'

export const generateMetadata = pageTitle('settings.title')

export default function SettingsPage(): Promise<ReactNode> {
  return guardScreen('/admin/settings', <SettingsScreen />)
}

import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { HandoverScreen } from '@/components/admin/clients/handover/handover-screen'
import { LOGIN_PATH } from '@/lib/accounts/sign-in/paths'
import { pageUser } from '@/lib/accounts/sign-in/server/page-user'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export default async function HandoverPage(): Promise<ReactNode> {
  const { firstName } = (await pageUser()) ?? redirect(LOGIN_PATH)
  return <HandoverScreen salonName={(await loadSalon()).settings.name} userName={firstName} />
}

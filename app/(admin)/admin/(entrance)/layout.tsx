import type { ReactNode } from 'react'
import { AuthProvider } from '@/components/admin/accounts/sign-in/auth-provider'
import { EntranceFrame } from '@/components/admin/accounts/sign-in/entrance-frame'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export default async function EntranceLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name } = (await loadSalon()).settings
  return (
    <AuthProvider>
      <EntranceFrame salonName={name}>{children}</EntranceFrame>
    </AuthProvider>
  )
}

import type { ReactNode } from 'react'
import { AuthProvider } from '@/components/admin/auth/auth-provider'
import { EntranceFrame } from '@/components/admin/auth/entrance-frame'
import { loadSalon } from '@/lib/salon/server/load-salon'

export default async function EntranceLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name } = (await loadSalon()).settings
  return (
    <AuthProvider>
      <EntranceFrame salonName={name}>{children}</EntranceFrame>
    </AuthProvider>
  )
}

import type { ReactNode } from 'react'
import { AuthProvider } from '@/components/admin/accounts/sign-in/auth-provider'
import { SignedInOnly } from '@/components/admin/accounts/sign-in/signed-in-only'
import { OverbookingProvider } from '@/components/admin/bookings/desk/use-overbooking'
import { ScopeProvider } from '@/components/admin/bookings/repeats/scope-question'
import { SalonFactsProvider } from '@/components/admin/kit/data/salon-facts'
import { UnsavedSettingsProvider } from '@/components/admin/salon/settings/unsaved-settings'
import { Shell } from '@/components/admin/shell/shell'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export default async function ScreensLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireUser()
  const { name, timeZone, currency, phoneRegion, gridMinutes } = (await loadSalon()).settings
  return (
    <AuthProvider>
      <SalonFactsProvider
        settings={{ name, timeZone, currency, phoneRegion, gridMinutes }}
        isMailOn={isMailOn()}
        serverTime={new Date()}
      >
        <SignedInOnly>
          <UnsavedSettingsProvider>
            <OverbookingProvider>
              <ScopeProvider>
                <Shell>{children}</Shell>
              </ScopeProvider>
            </OverbookingProvider>
          </UnsavedSettingsProvider>
        </SignedInOnly>
      </SalonFactsProvider>
    </AuthProvider>
  )
}

import { getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/public/shell/client-messages'
import { ACCENT, SectionHeading } from '@/components/public/shell/section-heading'
import { presentTerms } from '@/lib/bookings/requests/server/present-terms'
import { publicCatalog, type PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { ServiceStep } from './service-step'
import { StepActions } from './step-actions'
import { StepHeaders } from './step-headers'
import { Summary } from './summary'
import { WizardLayout } from './wizard-layout'
import { WizardLoader } from './wizard-loader'

/** Renders step 1 on the server from the wizard's own parts, so that nothing shifts when the wizard takes over. */
function WizardPreview({ catalog, currency }: { catalog: PublicCatalog; currency: string }): ReactNode {
  return (
    <WizardLayout
      step={1}
      headers={<StepHeaders step={1} furthest={1} />}
      summary={<Summary currency={currency} />}
      actions={<StepActions step={1} canGoOn={false} />}
    >
      <ServiceStep catalog={catalog} currency={currency} />
    </WizardLayout>
  )
}

export async function BookingSection({ salon }: { salon: Salon }): Promise<ReactNode> {
  const t = await getTranslations('wizard')
  const now = new Date()
  const terms = presentTerms(salon, now)
  return (
    <section id="booking" aria-labelledby="booking-title" className="bg-ivory section-space">
      <div className="page-width">
        <div className="mb-10 grid items-end gap-x-16 gap-y-5 lg:mb-14 lg:grid-cols-[1fr_20rem]">
          <SectionHeading id="booking-title" eyebrow={t('eyebrow')} title={t.rich('title', ACCENT)} />
          <p className="max-w-md text-muted">{t(terms.autoConfirm ? 'introConfirmed' : 'intro')}</p>
        </div>
        <ClientMessages namespaces={['wizard', 'price', 'validation', 'waiting']}>
          <WizardLoader terms={terms} serverNow={now.getTime()}>
            <WizardPreview catalog={publicCatalog(salon)} currency={terms.currency} />
          </WizardLoader>
        </ClientMessages>
      </div>
    </section>
  )
}

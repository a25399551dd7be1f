import type { ReactNode } from 'react'
import type { PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { ServiceStep } from './service-step'
import { StepActions } from './step-actions'
import { StepHeaders } from './step-headers'
import { Summary } from './summary'
import { WizardLayout } from './wizard-layout'

/** Renders step 1 on the server from the wizard's own parts, so that nothing shifts when the wizard takes over. */
export function WizardPreview({
  catalog,
  currency,
}: {
  catalog: PublicCatalog
  currency: string
}): ReactNode {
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

import type { ComponentProps, ReactNode } from 'react'
import { Button } from '@/components/ui/button'

/** A button for a panel's `action`. It is a full-size target that does not make the title's row taller. */
export function PanelButton(props: ComponentProps<'button'>): ReactNode {
  return <Button variant="ghost" size="sm" className="-my-2 -me-3 text-wine!" {...props} />
}

import { Siren } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { WithAffectedDialog } from '@/components/admin/bookings/affected/affected-dialog'
import { Button } from '@/components/ui/button'
import { OutTodayDialog } from './out-today-dialog'

/** Asks who or what is out, and then offers to settle the bookings that this hits. */
export function OutTodayButton(look: Pick<ComponentProps<typeof Button>, 'variant' | 'size'>): ReactNode {
  const t = useTranslations('blocks.outToday')
  const [isOpen, setOpen] = useState(false)
  return (
    <WithAffectedDialog>
      <Button {...look} onClick={() => setOpen(true)}>
        <Siren aria-hidden />
        {t('title')}
      </Button>
      {isOpen && <OutTodayDialog onClose={() => setOpen(false)} />}
    </WithAffectedDialog>
  )
}

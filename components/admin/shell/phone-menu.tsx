import { Menu, X } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useId, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Button } from '@/components/ui/button'
import { AccountLinks } from './account-links'
import { Brand } from './brand'
import { NavBadge } from './nav-badge'
import { NavList } from './nav-list'

const BAR = 'flex h-14 shrink-0 items-center justify-between gap-2 ps-4 pe-2'

/** The bar at the top of a phone's screen, and the menu that slides in from it. */
export function PhoneMenu(): ReactNode {
  const t = useTranslations()
  const { name } = useSalonFacts()
  const [isOpen, setOpen] = useState(false)
  const badgeId = useId()
  return (
    <Radix.Root open={isOpen} onOpenChange={setOpen}>
      <header className={`${BAR} sticky top-0 z-30 border-b bg-paper md:hidden print:hidden`}>
        <Brand name={name} />
        <Radix.Trigger asChild>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('admin.menu.open')}
            aria-describedby={badgeId}
            className="relative"
          >
            <Menu aria-hidden />
            <NavBadge
              id={badgeId}
              kinds={['requests', 'messages', 'mail']}
              className="absolute -end-0.5 top-0"
            />
          </Button>
        </Radix.Trigger>
      </header>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 animate-appear bg-ink/45" />
        <Radix.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 end-0 z-40 flex w-72 max-w-[85vw] flex-col overflow-y-auto overscroll-contain bg-paper shadow-float transition-[inset] duration-200 outline-none starting:-end-72"
        >
          <div className={BAR}>
            <Radix.Title className="ps-2.5 heading text-2xl">{t('admin.menu.label')}</Radix.Title>
            <Radix.Close asChild>
              <Button variant="ghost" size="icon" aria-label={t('common.close')}>
                <X aria-hidden />
              </Button>
            </Radix.Close>
          </div>
          <NavList onNavigate={() => setOpen(false)} />
          <AccountLinks onNavigate={() => setOpen(false)} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

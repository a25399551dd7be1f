'use client'

import { Menu, PanelLeftClose, PanelLeftOpen, X } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useId, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { AccountLinks } from './account-links'
import { Brand } from './brand'
import { NavBadge } from './nav-badge'
import { NavList } from './nav-list'
import { useFreshDayStarts } from './use-fresh-day-starts'

const STORAGE_KEY = 'almas-sidebar'

/** The sidebar starts as it was last set. Without a choice, a tablet collapses it to make room for tables. */
function startsCollapsed(): boolean {
  try {
    const stored = localStorage.getItem(STORAGE_KEY)
    return stored ? stored === 'collapsed' : matchMedia('(width < 64rem)').matches
  } catch {
    return false
  }
}

function Sidebar(): ReactNode {
  const t = useTranslations('admin.menu')
  const { name } = useSalonFacts()
  const [isCollapsed, setCollapsed] = useState(startsCollapsed)
  const Icon = isCollapsed ? PanelLeftOpen : PanelLeftClose

  function toggle(): void {
    setCollapsed(!isCollapsed)
    try {
      localStorage.setItem(STORAGE_KEY, isCollapsed ? 'expanded' : 'collapsed')
    } catch {
      // Storage can be switched off; the choice then lasts for this visit.
    }
  }

  return (
    <aside
      data-collapsed={isCollapsed || undefined}
      className="sticky top-0 flex h-dvh w-58 shrink-0 flex-col overflow-y-auto border-e bg-paper data-collapsed:w-17.75 max-md:hidden print:hidden"
    >
      <div className="flex items-center justify-between gap-1 px-3 py-2 ps-5 in-data-collapsed:ps-3">
        {!isCollapsed && <Brand name={name} />}
        <Button
          variant="ghost"
          size="icon"
          aria-label={t(isCollapsed ? 'expand' : 'collapse')}
          onClick={toggle}
        >
          <Icon aria-hidden className="text-muted rtl:-scale-x-100" />
        </Button>
      </div>
      <NavList isCollapsed={isCollapsed} />
      <AccountLinks />
    </aside>
  )
}

const BAR = 'flex h-14 shrink-0 items-center justify-between gap-2 ps-4 pe-2'

/** The bar at the top of a phone's screen, and the menu that slides in from it. */
function PhoneMenu(): ReactNode {
  const t = useTranslations()
  const { name } = useSalonFacts()
  const [isOpen, setOpen] = useState(false)
  const badgeId = useId()
  return (
    <Radix.Root open={isOpen} onOpenChange={setOpen}>
      <header data-top-bar className={`${BAR} sticky top-0 z-30 border-b bg-paper md:hidden print:hidden`}>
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

export function Shell({ children }: { children: ReactNode }): ReactNode {
  useFreshDayStarts()
  const t = useTranslations('admin')
  return (
    <div className="md:flex">
      <a
        href="#content"
        className={buttonClass({
          className: 'fixed start-3 top-2 z-50 not-focus:-translate-y-20 print:hidden',
        })}
      >
        {t('skip')}
      </a>
      <Sidebar />
      <PhoneMenu />
      <main
        id="content"
        tabIndex={-1}
        className="mx-auto w-full max-w-[100rem] min-w-0 px-4 pt-5 pb-24 outline-none md:px-6 md:py-8 xl:px-8"
      >
        {children}
      </main>
    </div>
  )
}

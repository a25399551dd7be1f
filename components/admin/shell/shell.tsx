'use client'

import { PanelLeftClose, PanelLeftOpen } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { usePathname } from 'next/navigation'
import { type ReactNode, useRef, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useOfflineCopy } from '@/components/admin/pocket/use-offline-copy'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { FIRST_RUN_PATH } from '@/lib/reports/first-run/steps'
import { AccountLinks } from './account-links'
import { BottomBar } from './bottom-bar'
import { Brand } from './brand'
import { isWithin } from './navigation'
import { NavList } from './nav-list'
import { NewBookingAction } from './new-booking-button'
import { Notifications } from './notifications'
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

/** The top of a phone's screen, where toasts appear without covering anything. */
function TopBar(): ReactNode {
  return (
    <header
      data-top-bar
      className="sticky top-0 z-30 flex h-14 items-center border-b bg-paper px-4 md:hidden print:hidden"
    >
      <Brand name={useSalonFacts().name} />
    </header>
  )
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  useFreshDayStarts()
  useOfflineCopy()
  const newBookingAction = useRef<() => void>(null)
  const t = useTranslations('admin')
  // The first run has a frame of its own, without the menus that would lead away from it.
  if (isWithin(usePathname(), FIRST_RUN_PATH)) return children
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
      <TopBar />
      <NewBookingAction value={newBookingAction}>
        <main
          id="content"
          tabIndex={-1}
          className="mx-auto w-full max-w-[100rem] min-w-0 px-4 pt-5 pb-[calc(var(--bottom-bar)+5rem)] outline-none md:px-6 md:py-8 xl:px-8"
        >
          <Notifications />
          {children}
        </main>
        <BottomBar />
      </NewBookingAction>
    </div>
  )
}

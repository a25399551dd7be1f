import { PanelLeftClose, PanelLeftOpen } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Button } from '@/components/ui/button'
import { AccountLinks } from './account-links'
import { Brand } from './brand'
import { NavList } from './nav-list'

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

export function Sidebar(): ReactNode {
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

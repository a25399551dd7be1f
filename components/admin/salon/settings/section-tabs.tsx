import { CalendarCheck, Clock, Globe, Hourglass, Images, type LucideIcon, Scale, Store } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { type Section, SECTIONS } from './controls'
import { UnsavedMark } from './unsaved-settings'

const ICONS: Record<Section, LucideIcon> = {
  contact: Store,
  pictures: Images,
  legal: Scale,
  hours: Clock,
  region: Globe,
  booking: CalendarCheck,
  retention: Hourglass,
}

interface SectionTabsProps {
  current: Section
  unsaved: Section[]
  onChange(section: Section): void
}

/** The tabs form a grid, so that a phone shows every section and its unsaved mark without scrolling. */
export function SectionTabs({ current, unsaved, onChange }: SectionTabsProps): ReactNode {
  const t = useTranslations('settings')
  return (
    <nav aria-label={t('sectionsLabel')} className="grid grid-cols-4 gap-1 lg:grid-cols-7 xl:grid-cols-1">
      {SECTIONS.map((section) => {
        const Icon = ICONS[section]
        return (
          <button
            key={section}
            type="button"
            aria-current={section === current}
            onClick={() => onChange(section)}
            className="relative flex min-h-11 items-center gap-1 rounded-control py-2 text-xs font-semibold text-muted hover:text-wine aria-[current=true]:bg-blush aria-[current=true]:text-wine max-xl:flex-col xl:gap-3 xl:px-3 xl:text-sm"
          >
            <Icon aria-hidden className="size-4.5 shrink-0" />
            {t(`sections.${section}.title`)}
            {unsaved.includes(section) && <UnsavedMark />}
          </button>
        )
      })}
    </nav>
  )
}

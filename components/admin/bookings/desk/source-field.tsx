import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController } from 'react-hook-form'
import { DESK_SOURCES } from '@/lib/bookings/core/constants'
import { Chip, ChipGroup } from './chip'
import type { NewBookingValues } from './new-booking-form'

export function SourceField(): ReactNode {
  const t = useTranslations('desk')
  const { field } = useController<NewBookingValues, 'source'>({ name: 'source', rules: { deps: 'phone' } })
  return (
    <ChipGroup label={t('source')}>
      <div className="flex gap-1.5">
        {DESK_SOURCES.map((source) => (
          <Chip
            key={source}
            aria-pressed={source === field.value}
            onClick={() => field.onChange(source)}
            className="grow"
          >
            {t(`sources.${source}`)}
          </Chip>
        ))}
      </div>
    </ChipGroup>
  )
}

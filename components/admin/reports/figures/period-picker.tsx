import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { useDraft } from '@/components/admin/kit/use-draft'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import type { Period } from '@/lib/reports/figures/periods'
import { type Preset, presetPeriods, PRESETS } from './presets'

interface DayFieldProps {
  label: string
  value: string
  onChange(date: string): void
}

function DayField({ label, value, onChange }: DayFieldProps): ReactNode {
  // Half-typed dates are ignored: the input reports them as empty, or with a year such as 0020.
  const [draft, setDraft] = useDraft(value, (date) => date >= '1900' && onChange(date))
  return (
    <Field label={label} className="flex-1 md:w-44 md:flex-none">
      <Input
        type="date"
        min="1900-01-01"
        max="2199-12-31"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={() => draft < '1900' && setDraft(value)}
      />
    </Field>
  )
}

interface PeriodPickerProps {
  period: Period
  onChange(changes: Period): void
  /** Content to show at the end of the row of dates. */
  children?: ReactNode
}

export function PeriodPicker({ period, onChange, children }: PeriodPickerProps): ReactNode {
  const t = useTranslations('reports')
  const periods = presetPeriods(useSalonFacts().salonDay().date)
  const chosen = PRESETS.find((name) => periods[name].from === period.from && periods[name].to === period.to)
  return (
    <div className="mb-4 flex flex-col gap-3 md:mb-6">
      <FilterTabs<Preset | ''>
        label={t('period')}
        options={PRESETS.map((value) => ({ value, label: t(`presets.${value}`) }))}
        value={chosen ?? ''}
        onChange={(name) => name && onChange(periods[name])}
      />
      <div className="flex flex-wrap items-end gap-3">
        <DayField label={t('from')} value={period.from} onChange={(from) => onChange({ ...period, from })} />
        <DayField label={t('to')} value={period.to} onChange={(to) => onChange({ ...period, to })} />
        <p className="text-sm text-muted max-md:basis-full md:pb-3">{children}</p>
      </div>
    </div>
  )
}

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useTherapists } from '@/components/admin/salon/team/use-team'
import { Field, FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Ltr } from '@/components/ui/ltr'
import { NamedOptions, Select } from '@/components/ui/select'
import { listDurationOf } from '@/lib/bookings/core/line-terms'
import { lineMills, priceKindOf } from '@/lib/bookings/core/prices'
import { formatPrice } from '@/lib/platform/i18n/format'
import { fromMills } from '@/lib/platform/money/mills'
import { Chip } from '../chip'
import { agreedIn, type ArrangedLine, type EditedLine } from './edited-lines'

/** A line that is shorter than this moves in steps of 5 minutes, and any other in steps of 15. */
const SHORT_LINE_MINUTES = 30

interface LineFieldsProps {
  line: ArrangedLine
  onChange(edits: Partial<EditedLine>): void
}

/** One line's price, minutes and therapist. An empty field shows in grey what applies without an agreement. */
export function LineFields({ line, onChange }: LineFieldsProps): ReactNode {
  const t = useTranslations('desk')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const { edited } = line
  // Half-typed text such as "49," is no error yet.
  const [typingIn, setTypingIn] = useState<'price' | 'duration'>()
  const errors = { ...agreedIn(edited, currency).errors, ...(typingIn && { [typingIn]: undefined }) }
  const team = useTherapists().data?.filter(
    ({ id, isActive }) => isActive || String(id) === edited.therapistId,
  )

  const unagreed = { ...line, agreedPriceMills: null }
  const usualMinutes = line.combinationMinutes ?? listDurationOf(line)
  const step = usualMinutes < SHORT_LINE_MINUTES ? 5 : 15

  const input = (field: 'price' | 'duration', placeholder: string): ReactNode => (
    <Input
      value={edited[field]}
      placeholder={placeholder}
      aria-invalid={!!errors[field]}
      onChange={({ target }) => {
        setTypingIn(field)
        onChange({ [field]: target.value })
      }}
      onBlur={() => setTypingIn(undefined)}
      inputMode={field === 'price' ? 'decimal' : 'numeric'}
      autoComplete="off"
      className={field === 'price' ? 'px-2.5! tabular-nums' : 'px-0! text-center tabular-nums'}
    />
  )
  const stepper = (by: number): ReactNode => (
    <Chip
      aria-label={t(by < 0 ? 'lines.shorter' : 'lines.longer', { count: step })}
      disabled={line.duration + by < 1}
      onClick={() =>
        onChange({ duration: line.duration + by === usualMinutes ? '' : String(line.duration + by) })
      }
      className="w-11 shrink-0 px-0! tabular-nums"
    >
      <Ltr>{by < 0 ? `−${step}` : `+${step}`}</Ltr>
    </Chip>
  )

  return (
    <>
      <div className="grid grid-cols-[1fr_9.5rem] gap-2 @md:auto-cols-fr @md:grid-flow-col">
        <Field label={t('lines.price')}>
          {input(
            'price',
            priceKindOf([unagreed]) === 'on-request'
              ? ''
              : formatPrice(fromMills(lineMills(unagreed)), currency, locale),
          )}
        </Field>
        <Field label={t('lines.minutes')}>
          <div className="flex gap-1">
            {stepper(-step)}
            {input('duration', String(usualMinutes))}
            {stepper(step)}
          </div>
        </Field>
        {team && team.length > 1 && (
          <Field label={t('therapist.label')} className="@max-md:col-span-2 @max-md:[&>label]:sr-only">
            <Select
              value={edited.therapistId}
              onChange={({ target }) => onChange({ therapistId: target.value })}
            >
              {!edited.id && <option value="">{t('lines.visitTherapist')}</option>}
              <NamedOptions of={team} />
            </Select>
          </Field>
        )}
      </div>
      <FieldError error={errors.price} />
      <FieldError error={errors.duration} />
    </>
  )
}

import { ChevronDown, UserRound } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { PublicTherapist } from '@/lib/bookings/requests/schemas'

interface TherapistChoiceProps {
  therapists: PublicTherapist[]
  chosenId: number | null
  onChoose(id: number | null): void
}

/** This select has no frame, so that it does not look like a question that the guest must answer. */
export function TherapistChoice({ therapists, chosenId, onChoose }: TherapistChoiceProps): ReactNode {
  const t = useTranslations('wizard')
  const icon = 'pointer-events-none absolute inset-y-0 my-auto size-4'
  return (
    <span className="relative min-w-0 text-wine">
      <UserRound aria-hidden className={`${icon} start-0`} />
      <select
        aria-label={t('therapist')}
        value={chosenId ?? ''}
        onChange={({ target }) => onChoose(Number(target.value) || null)}
        className="field-sizing-content min-h-11 max-w-full cursor-pointer appearance-none truncate bg-ivory ps-5.5 pe-5 text-xs font-semibold sm:text-sm"
      >
        <option value="">{t('options.anyone')}</option>
        {therapists.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden className={`${icon} end-0`} />
    </span>
  )
}

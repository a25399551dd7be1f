import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react'
import { WeeklyHoursEditor } from '@/components/admin/kit/weekly-hours-editor'

type WeekFieldProps = Omit<ComponentProps<typeof WeeklyHoursEditor>, 'showErrors'> & { submitCount: number }

/** The week inside a form. A refused save brings the time at fault into view. */
export function WeekField({ submitCount, ...editor }: WeekFieldProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => frame.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [submitCount])
  return (
    <div ref={frame}>
      <WeeklyHoursEditor {...editor} showErrors={submitCount > 0} />
    </div>
  )
}

import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react'
import { WeeklyHoursEditor } from '@/components/admin/kit/weekly-hours-editor'

type WeekFieldProps = Omit<ComponentProps<typeof WeeklyHoursEditor>, 'showErrors'> & { submitCount: number }

/** Edits weekly hours inside a form. After a refused save it scrolls to the time at fault. */
export function WeekField({ submitCount, ...editor }: WeekFieldProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => frame.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [submitCount])
  return (
    <div ref={frame}>
      <WeeklyHoursEditor {...editor} showErrors={submitCount > 0} />
    </div>
  )
}

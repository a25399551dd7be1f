'use client'

import { CopyCheck, Moon, Plus, X } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import { formatWeekday } from '@/lib/platform/i18n/format'
import { completeEndTime, completeTime } from '@/lib/platform/time/complete-time'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { dayRanges, MAX_RANGES_A_DAY } from '@/lib/scheduling/schemas'
import { LATEST_END } from '@/lib/scheduling/time-ranges'
import type { TimeRange } from '@/lib/scheduling/types'

interface DayHoursEditorProps {
  weekday: number
  ranges: TimeRange[]
  /** The hours that a closed day starts with when it is opened. */
  usual: TimeRange[]
  onChange(ranges: TimeRange[]): void
  onCopy?(ranges: TimeRange[]): void
  showErrors?: boolean
  closedLabel?: string
  note?: ReactNode
}

export function DayHoursEditor(props: DayHoursEditorProps): ReactNode {
  const { weekday, ranges, usual, onChange, onCopy, showErrors, closedLabel, note } = props
  const t = useTranslations('hours')
  const day = formatWeekday(weekday, useLocale())
  const errorId = useId()
  const addButton = useRef<HTMLButtonElement>(null)
  const [beforeClosing, setBeforeClosing] = useState<TimeRange[]>()
  const [addedIndex, setAddedIndex] = useState<number>()
  const isOpen = ranges.length > 0
  const problem = showErrors
    ? dayRanges.safeParse(ranges, { error: issuePhrase }).error?.issues[0]
    : undefined

  function setOpen(opens: boolean): void {
    if (!opens) setBeforeClosing(ranges)
    setAddedIndex(undefined)
    onChange(opens ? (beforeClosing ?? usual) : [])
  }

  function add(): void {
    if (ranges.length >= MAX_RANGES_A_DAY) return
    setAddedIndex(ranges.length)
    onChange([...ranges, { start: '', end: '' }])
  }

  function remove(range: number): void {
    onChange(ranges.filter((_, index) => index !== range))
    addButton.current?.focus()
  }

  function timeInput(range: TimeRange, index: number, side: keyof TimeRange): ReactNode {
    const set = (time: string): void =>
      onChange(ranges.map((each, at) => (at === index ? { ...each, [side]: time } : each)))
    const isAtFault = !!problem && [`${index}.${side}`, ''].includes(problem.path.join('.'))
    // The input is plain text, because type="time" follows the device's 12-hour clock and has no 24:00.
    return (
      <Input
        dir="ltr"
        inputMode="numeric"
        autoComplete="off"
        autoFocus={index === addedIndex && side === 'start'}
        placeholder="--:--"
        aria-label={t(side, { day, number: index + 1 })}
        aria-invalid={isAtFault}
        aria-describedby={isAtFault ? errorId : undefined}
        value={range[side]}
        onFocus={(event) => event.target.select()}
        onChange={(event) => set(event.target.value)}
        onBlur={() => set((side === 'end' ? completeEndTime : completeTime)(range[side]))}
        className="max-w-24 text-center tabular-nums"
      />
    )
  }

  /** Says to which night a time belongs, as soon as it is typed. */
  function nightNote(range: TimeRange): string | null {
    const [typed] = dayRanges.safeParse([range]).data ?? []
    if (!typed) return null
    if (typed.end < typed.start) return t('nextMorning')
    return typed.end <= LATEST_END ? t('nightBefore', { day }) : null
  }

  const named = (label: string): object => ({ 'aria-label': label, title: label })

  return (
    <div className="grid grid-cols-[1fr_auto] items-start gap-x-2 gap-y-1 py-2 @lg:grid-cols-[10rem_1fr_auto]">
      <Switch label={day} checked={isOpen} onChange={setOpen} />
      {!isOpen && <p className="self-center text-sm text-muted">{closedLabel ?? t('closed')}</p>}
      {isOpen && (
        <>
          <div className="flex flex-col gap-2 @max-lg:col-span-full @max-lg:row-start-2 @max-lg:pb-1">
            {ranges.map((range, index) => (
              <div key={index} className="flex flex-wrap items-center gap-x-2 gap-y-1">
                {timeInput(range, index, 'start')}
                <span aria-hidden>–</span>
                {timeInput(range, index, 'end')}
                {ranges.length > 1 && (
                  <Button
                    variant="ghost"
                    size="icon"
                    {...named(t('remove', { day, number: index + 1 }))}
                    onClick={() => remove(index)}
                  >
                    <X aria-hidden />
                  </Button>
                )}
                <span
                  aria-live="polite"
                  className="flex items-center gap-1.5 text-xs text-muted empty:absolute"
                >
                  {nightNote(range) && <Moon aria-hidden className="size-3.5 shrink-0" />}
                  {nightNote(range)}
                </span>
              </div>
            ))}
          </div>
          <div className="flex">
            <Button
              ref={addButton}
              variant="ghost"
              size="icon"
              {...named(t('add', { day }))}
              aria-disabled={ranges.length >= MAX_RANGES_A_DAY}
              onClick={add}
              className="aria-disabled:opacity-45"
            >
              <Plus aria-hidden />
            </Button>
            {onCopy && (
              <Button
                variant="ghost"
                size="icon"
                {...named(t('copy', { day }))}
                onClick={() => onCopy(ranges)}
              >
                <CopyCheck aria-hidden />
              </Button>
            )}
          </div>
        </>
      )}
      <div className="col-span-full flex flex-col gap-2 py-1 empty:hidden">
        <FieldError id={errorId} error={problem?.message} />
        {note}
      </div>
    </div>
  )
}

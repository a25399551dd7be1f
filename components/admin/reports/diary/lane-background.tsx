import { clsx } from 'clsx'
import { Ban, CheckCheck, Coffee, Hourglass, type LucideIcon } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { Fragment, type ReactNode } from 'react'
import { DAY_MINUTES } from '@/lib/platform/time/dates'
import { type Entry, processingTimes } from '@/lib/reports/diary/entries'
import { type Span, toSpan, without } from '@/lib/reports/diary/spans'
import { overlaps } from '@/lib/scheduling/intervals'
import { eachHour, placeSpan } from './geometry'
import { useGrid } from './grid-context'
import type { Lane } from './lanes'
import { BLOCK_LOOK, cardLook } from './looks'
import { useDiaryWords } from './use-diary-words'

/** The least minutes in which the label of freed time fits. */
const LABEL_MINUTES = 15

interface FreedProps {
  lane: Lane
  entry: Entry
  span: Span
  Icon: LucideIcon
  label: string
}

/** Outlines a part of a visit in which its therapist is free, and labels it where no other card lies. */
function FreedTime({ lane, entry, span, Icon, label }: FreedProps): ReactNode {
  const grid = useGrid()
  const isDown = grid.axis === 'down'
  const uncovered = without([span], lane.cards).find(({ start, end }) => end - start >= LABEL_MINUTES)
  return (
    <>
      <div
        style={placeSpan(grid, span)}
        className={clsx(
          'absolute border-dashed border-(--accent)/50 bg-transparent! inset-ring-0!',
          cardLook(entry.booking, entry.line),
          isDown ? 'mx-0.5 border-x' : 'border-y',
          span.end === entry.plannedEnd && (isDown ? 'rounded-b-sm border-b' : 'rounded-e-sm border-e'),
        )}
      />
      {uncovered && (
        <p
          style={placeSpan(grid, uncovered)}
          className="absolute flex items-center justify-center gap-1.5 overflow-hidden px-2 text-xs text-muted"
        >
          <Icon aria-hidden className="size-3.5 shrink-0" />
          <span className={isDown ? 'truncate' : 'sr-only'}>{label}</span>
        </p>
      )}
    </>
  )
}

/** Draws a lane's background: the shift, hour lines, breaks, freed time, blocks and the end of last night's visit. */
export function LaneBackground({ lane }: { lane: Lane }): ReactNode {
  const t = useTranslations('diary')
  const words = useDiaryWords()
  const grid = useGrid()
  const isDown = grid.axis === 'down'
  const blocks = lane.blocks.filter((block) => overlaps(toSpan(block), grid.hours))
  return (
    <>
      {lane.working.map((span) => (
        <div key={span.start} style={placeSpan(grid, span)} className="absolute bg-paper" />
      ))}
      {eachHour(grid.hours)
        .slice(1)
        .map((hour) => (
          <div
            key={hour}
            style={placeSpan(grid, { start: hour, end: hour })}
            className={clsx(
              'absolute',
              hour === DAY_MINUTES ? 'border-edge' : 'border-line/70',
              isDown ? 'border-t' : 'border-s',
            )}
          />
        ))}
      {lane.breaks.map((span) => (
        <p
          key={span.start}
          style={placeSpan(grid, span)}
          className="absolute flex items-center justify-center gap-1.5 overflow-hidden text-xs text-muted"
        >
          <Coffee aria-hidden className="size-3.5 shrink-0" />
          <span className={clsx(!isDown && 'sr-only')}>{t('break')}</span>
        </p>
      ))}
      {lane.entries.map((entry) => (
        <Fragment key={entry.key}>
          {processingTimes(entry).map((span) => (
            <FreedTime key={span.start} {...{ lane, entry, span }} Icon={Hourglass} label={t('processing')} />
          ))}
          {entry.end < entry.plannedEnd && (
            <FreedTime
              {...{ lane, entry }}
              span={{ start: entry.end, end: entry.plannedEnd }}
              Icon={CheckCheck}
              label={t('endedEarly')}
            />
          )}
        </Fragment>
      ))}
      {lane.carriedOver
        .filter((entry) => overlaps(entry, grid.hours))
        .map((entry) => (
          <p
            key={entry.key}
            style={placeSpan(grid, entry)}
            className={clsx(
              'absolute truncate px-2 py-1 text-xs font-semibold',
              cardLook(entry.booking, entry.line),
            )}
          >
            {words.carriedOver(entry.booking)}
          </p>
        ))}
      {blocks.map((block) => {
        const reason = block.reason ?? t('blocked')
        const time = words.blockTime(block, lane.day)
        return (
          <div
            key={block.id}
            title={`${reason} · ${time}`}
            style={placeSpan(grid, toSpan(block))}
            className={clsx('absolute overflow-clip p-1', BLOCK_LOOK, !isDown && 'flex items-center')}
          >
            <p
              className={clsx(
                'flex w-fit max-w-full flex-wrap items-center gap-x-1.5 rounded-sm bg-sand px-1.5 text-xs/4.5 font-semibold',
                isDown && 'sticky top-14',
              )}
            >
              <span className="flex min-w-0 items-center gap-1">
                <Ban aria-hidden className="size-3 shrink-0" />
                <bdi className={isDown ? 'line-clamp-3' : 'truncate'}>{reason}</bdi>
              </span>
              <span className={isDown ? 'font-normal' : 'sr-only'}>{time}</span>
            </p>
          </div>
        )
      })}
    </>
  )
}

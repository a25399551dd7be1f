import { clsx } from 'clsx'
import type { ComponentType, ReactNode } from 'react'
import { leastLength } from './geometry'
import { useGrid } from './grid-context'
import { HourRuler } from './hour-ruler'
import { LaneTrack } from './lane-track'
import { isIdle, type Lane } from './lanes'

const HEAD = 'sticky top-0 z-20 h-13 shrink-0 border-b bg-paper'

/** A column for each lane, with time running down. */
export function LaneColumns({ Heading }: { Heading: ComponentType<{ lane: Lane }> }): ReactNode {
  const grid = useGrid()
  return (
    <div className="flex min-h-full min-w-min">
      <div className="sticky start-0 z-30 flex w-13 shrink-0 flex-col bg-paper">
        <div className={HEAD} />
        <HourRuler className="grow" />
      </div>
      {grid.lanes.map((lane) => (
        <div
          key={lane.key}
          className={clsx(
            'flex flex-col border-s',
            isIdle(lane) ? 'w-24 grow-[0.01]' : 'w-34 grow',
            'shrink-0',
          )}
        >
          <div className={HEAD}>
            <Heading lane={lane} />
          </div>
          <LaneTrack lane={lane} style={{ minHeight: leastLength(grid) }} />
        </div>
      ))}
    </div>
  )
}

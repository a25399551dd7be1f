import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'

const OPEN_DELAY_MS = 700
const SKIP_DELAY_MS = 300

/** Once one tooltip of a group has opened, its neighbours open at once. */
export function TooltipGroup({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Provider delayDuration={OPEN_DELAY_MS} skipDelayDuration={SKIP_DELAY_MS}>
      {children}
    </Radix.Provider>
  )
}

interface TooltipProps {
  /** Without a text, the tooltip does not open. */
  text?: string
  side: 'left' | 'right'
  children: ReactElement
}

/** Names an icon on hover and, unlike `title`, on keyboard focus. */
export function Tooltip({ text, side, children }: TooltipProps): ReactNode {
  if (!text) return children
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          side={side}
          sideOffset={8}
          className="z-50 rounded-control bg-ink px-3 py-1.5 text-xs font-semibold text-ivory"
        >
          {text}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

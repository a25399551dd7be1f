'use client'

import { clsx } from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'

interface HeaderMenuProps {
  className?: string
  button: ReactNode
  buttonClassName: string
  children: ReactNode
}

/**
 * A list of links behind a button. It is a `<details>`, which opens before any script has arrived and, unlike a
 * popover, exists in Safari 16. A followed link, Escape, and a press or the focus elsewhere close it.
 */
export function HeaderMenu({ className, button, buttonClassName, children }: HeaderMenuProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null)
  const [isOpen, setOpen] = useState(false)

  useEffect(() => {
    const menu = details.current
    if (!menu) return
    const listening = new AbortController()
    const { signal } = listening
    const closeIf = (isDone: boolean): void => void (isDone && (menu.open = false))
    const closeIfOutside = ({ target }: Event): void => closeIf(!menu.contains(target as Node))
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && menu.open) menu.querySelector('summary')?.focus()
      closeIf(key === 'Escape')
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal })
    document.addEventListener('focusin', closeIfOutside, { signal })
    document.addEventListener('keydown', closeOnEscape, { signal })
    menu.addEventListener('click', ({ target }) => closeIf(!!(target as Element).closest('a')), { signal })
    menu.addEventListener('toggle', () => setOpen(menu.open), { signal })
    // A guest may have opened the menu before this script arrived.
    setOpen(menu.open)
    return () => listening.abort()
  }, [])

  return (
    <details ref={details} className={clsx('group shrink-0', className)} suppressHydrationWarning>
      <summary
        role="button"
        aria-expanded={isOpen}
        className={clsx('list-none [&::-webkit-details-marker]:hidden', buttonClassName)}
      >
        {button}
      </summary>
      {children}
    </details>
  )
}

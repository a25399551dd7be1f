'use client'

import { type ReactNode, useEffect, useRef } from 'react'

const MENU_ID = 'phone-menu'

/** The menu is a native popover, so that it opens before any script has arrived. */
export function PhoneMenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const menu = useRef<HTMLDivElement>(null)

  useEffect(() => {
    // Close the menu when a link is clicked or the focus leaves the header, since the menu covers the page.
    function closeAfter({ type, target }: Event): void {
      if (!(target instanceof Element) || !menu.current?.offsetHeight) return
      const isLeaving = type === 'click' ? target.closest('a') : !target.closest('header')
      if (isLeaving) menu.current.hidePopover()
    }
    const listening = new AbortController()
    for (const type of ['click', 'focusin'])
      document.addEventListener(type, closeAfter, { signal: listening.signal })
    return () => listening.abort()
  }, [])

  return (
    <div className="group -me-2.5 lg:hidden">
      <button
        type="button"
        popoverTarget={MENU_ID}
        aria-label={label}
        className="grid size-11 place-items-center"
      >
        <span className="col-start-1 row-start-1 h-px w-6 -translate-y-1 bg-ink transition-transform group-has-[:popover-open]:translate-y-0 group-has-[:popover-open]:rotate-45" />
        <span className="col-start-1 row-start-1 h-px w-6 translate-y-1 bg-ink transition-transform group-has-[:popover-open]:translate-y-0 group-has-[:popover-open]:-rotate-45" />
      </button>
      <div
        ref={menu}
        id={MENU_ID}
        popover="auto"
        className="top-16 h-[calc(100dvh-4rem)] w-full animate-appear overscroll-contain bg-ivory text-ink"
      >
        {children}
      </div>
    </div>
  )
}

import type { ComponentProps, ReactNode } from 'react'

/** A field that only form robots fill in. Spread `register('website')` on it. */
export function Honeypot(props: ComponentProps<'input'>): ReactNode {
  return (
    <div aria-hidden className="sr-only">
      {/* The field is also invisible, or a browser's autofill would make a real guest look like a robot. */}
      <input type="text" name="website" tabIndex={-1} autoComplete="off" className="invisible" {...props} />
    </div>
  )
}

import { clsx } from 'clsx'

const VARIANTS = {
  primary: 'bg-wine text-ivory hover:bg-wine-deep',
  secondary: 'border border-edge text-ink hover:border-wine hover:bg-blush hover:text-wine',
  ghost: 'text-ink hover:bg-blush hover:text-wine',
  danger: 'bg-danger text-white hover:bg-wine-deep',
  /** The inverse variant is for a wine-coloured background. */
  inverse: 'bg-ivory text-wine hover:bg-blush focus-visible:outline-ivory',
}

// Every size is at least 44 px high, the smallest target that a thumb hits reliably.
const SIZES = {
  sm: 'min-h-11 px-4 text-sm',
  md: 'min-h-11 px-6 text-sm',
  lg: 'min-h-13 px-8 text-base',
  icon: 'size-11 shrink-0',
}

export interface ButtonLook {
  variant?: keyof typeof VARIANTS
  size?: keyof typeof SIZES
  className?: string
}

/** The classes of a button, which also make a link look like one. */
export function buttonClass({ variant = 'primary', size = 'md', className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex items-center justify-center gap-2 rounded-full text-center font-semibold transition-colors',
    'disabled:pointer-events-none disabled:opacity-45 aria-busy:opacity-75 [&_svg]:size-4.5 [&_svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
    className,
  )
}

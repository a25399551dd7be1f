/** A line of the menu. The sidebar sets `data-collapsed`, which leaves only the icon in view. */
export const MENU_ROW =
  'relative flex min-h-11 w-full items-center gap-3 rounded-control px-3.5 text-start text-sm font-medium text-muted -outline-offset-2 transition-colors hover:bg-ivory hover:text-ink aria-[current]:bg-blush aria-[current]:font-semibold aria-[current]:text-wine md:pointer-fine:min-h-7.5 [&_svg]:size-4.5 [&_svg]:shrink-0'

export const MENU_LABEL = 'truncate in-data-collapsed:sr-only'

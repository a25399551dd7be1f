const DOUBLE_TAP_MS = 600
const FINGER_PX = 64
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'click']

let lastTap: MouseEvent | undefined

if (typeof document !== 'undefined') {
  // A click that a key made has no `detail`, and no place on the screen.
  document.addEventListener('click', (event) => (lastTap = event.detail > 0 ? event : undefined), true)
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

/**
 * Covers the spot that was just tapped for as long as a double tap takes. A quick write has changed the screen by
 * then, and the second tap would land on the next row, or on whatever was behind a dialog.
 */
export function catchSecondTap(): void {
  if (!lastTap) return
  const { clientX, clientY, timeStamp } = lastTap
  const remainingMs = timeStamp + DOUBLE_TAP_MS - performance.now()
  if (remainingMs <= 0) return

  const cover = document.createElement('div')
  Object.assign(cover.style, {
    position: 'fixed',
    left: `${clientX - FINGER_PX / 2}px`,
    top: `${clientY - FINGER_PX / 2}px`,
    width: `${FINGER_PX}px`,
    height: `${FINGER_PX}px`,
    zIndex: '2147483647',
    // An open dialog switches pointer events off for the rest of the page.
    pointerEvents: 'auto',
  })
  // Keep the focus where it is, and keep a dialog from taking the press for one outside itself.
  for (const type of PRESS_EVENTS) cover.addEventListener(type, swallow)
  document.body.append(cover)
  setTimeout(() => cover.remove(), remainingMs)
}

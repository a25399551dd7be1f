import type { Activators, SensorInstance, SensorProps } from '@dnd-kit/core'
import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

interface KeyOptions {
  onArrow(event: KeyboardEvent): void
}

const DROP_KEYS = ['Space', 'Enter']
const CANCEL_KEYS = ['Escape', 'Tab']

/**
 * Drags by the keyboard. dnd-kit's own sensor starts listening in a timer, which a busy device runs only after the
 * next key, and would lose that key.
 */
export class KeySensor implements SensorInstance {
  /** Only Space starts a drag, because Enter opens the booking. */
  static activators: Activators<KeyOptions> = [
    {
      eventName: 'onKeyDown',
      handler(event: ReactKeyboardEvent): boolean {
        if (event.code === 'Space') event.preventDefault()
        return event.code === 'Space'
      },
    },
  ]

  autoScrollEnabled = false

  constructor({ event: pickUp, options, onStart, onEnd, onCancel }: SensorProps<KeyOptions>) {
    const listening = new AbortController()
    function finish(event: Event, report: () => void): void {
      event.preventDefault()
      listening.abort()
      report()
    }
    function onKey(event: KeyboardEvent): void {
      if (event === pickUp) return
      if (DROP_KEYS.includes(event.code)) return finish(event, onEnd)
      if (CANCEL_KEYS.includes(event.code)) return finish(event, onCancel)
      if (!event.code.startsWith('Arrow')) return
      event.preventDefault()
      options.onArrow(event)
    }
    const { signal } = listening
    document.addEventListener('keydown', onKey, { signal })
    for (const type of ['resize', 'visibilitychange'])
      addEventListener(type, (event) => finish(event, onCancel), { signal })
    onStart({ x: 0, y: 0 })
  }
}

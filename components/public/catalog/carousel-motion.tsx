import AutoScroll from 'embla-carousel-auto-scroll'
import useEmblaCarousel from 'embla-carousel-react'
import { type Ref, type RefObject, useEffect, useImperativeHandle, useState } from 'react'

const PIXELS_PER_MS = 0.2
/** Embla moves in fixed steps of this length and catches up on missed ones, whatever the frame rate. */
const EMBLA_STEP_MS = 1000 / 60
const RESUME_DELAY_MS = 400

/** Only a row with enough cards to loop moves by itself. A shorter one overflows the window or fits in it. */
export type RowLayout = 'loops' | 'overflows' | 'fits'

export interface Motion {
  /** A positive distance moves towards the end of the list, and a negative one towards its start. */
  scrollBy(distance: number): void
}

export interface CarouselMotionProps {
  ref: Ref<Motion>
  viewport: RefObject<HTMLElement | null>
  direction: 'ltr' | 'rtl'
  isPlaying: boolean
  isInstant: boolean
  onLayout(layout: RowLayout): void
}

/** Hands a natively scrolling row of cards over to Embla. It renders nothing itself. */
export function CarouselMotion({
  ref,
  viewport,
  direction,
  isPlaying,
  isInstant,
  onLayout,
}: CarouselMotionProps): null {
  const [attach, embla] = useEmblaCarousel(
    { loop: true, dragFree: true, align: 'start', direction, watchFocus: false },
    [
      AutoScroll({
        speed: PIXELS_PER_MS * EMBLA_STEP_MS,
        startDelay: RESUME_DELAY_MS,
        playOnInit: false,
        stopOnFocusIn: false,
      }),
    ],
  )
  const [isMovedByHand, setMovedByHand] = useState(false)

  useEffect(() => attach(viewport.current), [attach, viewport])

  useEffect(() => {
    if (!embla) return
    const root = embla.rootNode()
    const scrolled = Math.abs(root.scrollLeft)
    root.style.touchAction = 'pan-y pinch-zoom'
    root.scrollTo({ left: 0, behavior: 'instant' })
    root.style.overflowX = 'clip'
    embla.internalEngine().scrollBody.useDuration(0)
    embla.internalEngine().scrollTo.distance(-scrolled, false)
    embla
      .on('pointerDown', () => setMovedByHand(true))
      // Start the animation, or a tap that moves nothing would never fire `settle`.
      .on('pointerUp', () => embla.internalEngine().animation.start())
      .on('settle', () => setMovedByHand(false))
      .on('reInit', () => setMovedByHand(false))
  }, [embla])

  useEffect(() => {
    if (!embla) return
    const sync = (): void => {
      const { loop } = embla.internalEngine().options
      onLayout(loop ? 'loops' : embla.scrollSnapList().length > 1 ? 'overflows' : 'fits')
      if (loop && isPlaying && !isMovedByHand) embla.plugins().autoScroll.play()
      else embla.plugins().autoScroll.stop()
    }
    sync()
    embla.on('reInit', sync)
    return () => void embla.off('reInit', sync)
  }, [embla, isPlaying, isMovedByHand, onLayout])

  useEffect(() => {
    if (!embla) return
    // Scroll to the focused card. Embla does so only within 10 ms of the Tab key, which a slow phone misses.
    const reveal = ({ target }: FocusEvent): void => {
      if (!(target instanceof Element) || !target.matches(':focus-visible')) return
      const slide = embla.slideNodes().findIndex((node) => node.contains(target))
      embla.plugins().autoScroll.stop()
      embla.scrollTo(
        embla.internalEngine().slideRegistry.findIndex((group) => group.includes(slide)),
        true,
      )
    }
    const root = embla.rootNode()
    root.addEventListener('focusin', reveal)
    return () => root.removeEventListener('focusin', reveal)
  }, [embla])

  useImperativeHandle(ref, () => ({
    scrollBy(distance) {
      if (!embla) return
      embla.plugins().autoScroll.stop()
      setMovedByHand(true)
      const { animation, limit, options, scrollBody, scrollTo, target } = embla.internalEngine()
      scrollBody.useBaseFriction().useDuration(isInstant ? 0 : options.duration)
      const from = target.get()
      const within = limit.constrain(from - distance) - from
      const isAtEnd = Math.abs(within) < 1
      scrollTo.distance(
        options.loop ? -distance : isAtEnd ? Math.sign(distance) * limit.length : within,
        false,
      )
      animation.start()
    },
  }))

  return null
}

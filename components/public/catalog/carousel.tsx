'use client'

import { ArrowLeft, ArrowRight, Pause, Play } from 'lucide-react'
import { useLocale } from 'next-intl'
import {
  type ComponentType,
  lazy,
  type ReactNode,
  type RefObject,
  Suspense,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { Button } from '@/components/ui/button'
import { directionOf } from '@/lib/platform/i18n/locales'
import type { CarouselMotionProps, Motion, RowLayout } from './carousel-motion'

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'

function watchMotionPreference(onChange: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

function useReducedMotion(): boolean {
  return useSyncExternalStore(
    watchMotionPreference,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  )
}

/** Whether the element is in the window or close to it, and whether it ever was. */
function useNearness(element: RefObject<Element | null>): { isNear: boolean; wasNear: boolean } {
  const [nearness, setNearness] = useState({ isNear: false, wasNear: false })
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const isNear = entries.at(-1)?.isIntersecting ?? false
        setNearness(({ wasNear }) => ({ isNear, wasNear: wasNear || isNear }))
      },
      { rootMargin: '100px' },
    )
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return nearness
}

/** The arrow buttons move the row by one card of 260 px and its gap. */
const STEP_PX = 280

// If this script fails to load, the row keeps scrolling natively.
const CarouselMotion = lazy<ComponentType<CarouselMotionProps>>(() =>
  import('./carousel-motion').then(
    (module) => ({ default: module.CarouselMotion }),
    () => ({ default: (): null => null }),
  ),
)

interface CarouselProps {
  labels: Record<'previous' | 'next' | 'pause' | 'play', string>
  /** A link to show beside the carousel's buttons. */
  link: ReactNode
  /** One `<li>` per card. */
  children: ReactNode
}

export function Carousel({ labels, link, children }: CarouselProps): ReactNode {
  const direction = directionOf(useLocale())
  const viewport = useRef<HTMLDivElement>(null)
  const motion = useRef<Motion>(null)
  const { isNear, wasNear } = useNearness(viewport)
  const prefersStillness = useReducedMotion()
  const [chosenPause, setChosenPause] = useState<boolean>()
  const [isHovered, setHovered] = useState(false)
  const [hasFocus, setFocus] = useState(false)
  const [layout, setLayout] = useState<RowLayout>('loops')
  const isPaused = chosenPause ?? prefersStillness

  function step(distance: number): void {
    if (motion.current) motion.current.scrollBy(distance)
    else viewport.current?.scrollBy({ left: direction === 'rtl' ? -distance : distance })
  }

  return (
    <div>
      <div
        ref={viewport}
        data-carousel
        className="-my-1 [scrollbar-width:none] overflow-x-auto py-1"
        onPointerOver={({ pointerType }) => setHovered(pointerType === 'mouse')}
        onPointerLeave={() => setHovered(false)}
        onFocus={({ target }) => setFocus(target.matches(':focus-visible'))}
        onBlur={() => setFocus(false)}
      >
        <ul className="flex justify-center-safe select-none *:w-[280px] *:shrink-0 *:px-2.5">{children}</ul>
      </div>
      <div className="page-width mt-6 flex items-center gap-2 lg:mt-10">
        {link}
        <span className="flex-1 sm:mx-6 sm:border-t" />
        {layout === 'loops' && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={isPaused ? labels.play : labels.pause}
            onClick={() => setChosenPause(!isPaused)}
          >
            {isPaused ? (
              <Play strokeWidth={0} className="scale-80 fill-current" />
            ) : (
              <Pause strokeWidth={0} className="scale-80 fill-current" />
            )}
          </Button>
        )}
        {layout !== 'fits' && (
          <>
            <Button
              variant="secondary"
              size="icon"
              aria-label={labels.previous}
              onClick={() => step(-STEP_PX)}
            >
              <ArrowLeft strokeWidth={1.5} className="rtl:-scale-x-100" />
            </Button>
            <Button variant="secondary" size="icon" aria-label={labels.next} onClick={() => step(STEP_PX)}>
              <ArrowRight strokeWidth={1.5} className="rtl:-scale-x-100" />
            </Button>
          </>
        )}
      </div>
      <Suspense>
        {wasNear && (
          <CarouselMotion
            ref={motion}
            viewport={viewport}
            direction={direction}
            isPlaying={isNear && !isPaused && !isHovered && !hasFocus}
            isInstant={prefersStillness}
            onLayout={setLayout}
          />
        )}
      </Suspense>
    </div>
  )
}

import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import SignaturePad from 'signature_pad'
import { Button } from '@/components/ui/button'
import { Field, FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import {
  hasEnoughInk,
  type Point,
  type Signature,
  signature,
  SIGNATURE_BOX,
  toBox,
} from '@/lib/clients/consent/signature'

interface SignatureCanvasProps {
  label: string
  /** Pass a stable function, because a new one wipes the pad. */
  onChange(strokes: Point[][]): void
}

/** A pad to sign on. Give it a new `key` to clear it. */
function SignatureCanvas({ label, onChange }: SignatureCanvasProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null)

  useEffect(() => {
    const canvas = ref.current
    if (!canvas) return
    const pad = new SignaturePad(canvas, { penColor: '#231a1c', minDistance: 2 })
    let width = 0
    pad.addEventListener('endStroke', () =>
      onChange(pad.toData().map(({ points }) => points.map((point) => toBox(point, width)))),
    )
    // Turning the tablet resizes the canvas, which wipes it.
    const observer = new ResizeObserver(() => {
      const { offsetWidth, offsetHeight } = canvas
      if (offsetWidth === 0 || offsetWidth === width) return
      const scale = offsetWidth / (width || offsetWidth)
      const drawn = pad.toData().map((group) => ({
        ...group,
        points: group.points.map((point) => ({ ...point, x: point.x * scale, y: point.y * scale })),
      }))
      width = offsetWidth
      canvas.width = offsetWidth * devicePixelRatio
      canvas.height = offsetHeight * devicePixelRatio
      canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio)
      pad.fromData(drawn)
    })
    observer.observe(canvas)
    return () => {
      observer.disconnect()
      pad.off()
    }
  }, [onChange])

  return (
    <div
      role="img"
      aria-label={label}
      className="relative overflow-hidden rounded-panel border border-edge bg-paper"
      style={{ aspectRatio: SIGNATURE_BOX.width / SIGNATURE_BOX.height }}
    >
      <span className="absolute inset-x-[7%] bottom-1/4 border-b border-rose" />
      <canvas ref={ref} className="absolute inset-0 size-full cursor-crosshair" />
    </div>
  )
}

interface SignatureFormProps {
  busy: boolean
  /** Why the last try failed. */
  failure?: string
  onSign(signature: Signature): void
  onDecline(): void
}

export function SignatureForm({ busy, failure, onSign, onDecline }: SignatureFormProps): ReactNode {
  const t = useTranslations('signing')
  const [isTyping, setTyping] = useState(false)
  const [strokes, setStrokes] = useState<Point[][]>([])
  const [typedName, setTypedName] = useState('')
  const [clearings, setClearings] = useState(0)
  const [hasTried, setTried] = useState(false)
  const given = signature.safeParse(isTyping ? { typedName } : { strokes }).data
  const problem = isTyping ? 'nameMissing' : hasEnoughInk(strokes) ? 'tooLong' : 'missing'
  const error = hasTried && !given ? t(problem) : undefined

  function startAgain(withTyping: boolean): void {
    setTyping(withTyping)
    setStrokes([])
    setClearings(clearings + 1)
    setTried(false)
  }

  return (
    <form
      noValidate
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault()
        event.stopPropagation()
        setTried(true)
        if (given && !busy) onSign(given)
      }}
    >
      <h2 className="heading text-3xl">{t('signature')}</h2>
      {isTyping ? (
        <Field label={t('typedName')} hint={t('typedHint')} error={error}>
          <Input
            autoFocus
            dir="auto"
            autoComplete="off"
            maxLength={120}
            value={typedName}
            onChange={(event) => setTypedName(event.target.value)}
          />
        </Field>
      ) : (
        <>
          <p className="text-sm text-muted">{t('drawHint')}</p>
          <SignatureCanvas key={clearings} label={t('pad')} onChange={setStrokes} />
          <FieldError error={error} />
        </>
      )}
      <div className="-mx-4 flex flex-wrap justify-between *:text-wine">
        <Button variant="ghost" size="sm" onClick={() => startAgain(!isTyping)}>
          {t(isTyping ? 'drawInstead' : 'typeInstead')}
        </Button>
        {!isTyping && (
          <Button variant="ghost" size="sm" onClick={() => startAgain(false)}>
            {t('clear')}
          </Button>
        )}
      </div>
      <FieldError error={failure} />
      <div className="mt-3 flex gap-2 max-sm:flex-col">
        <Button type="submit" size="lg" busy={busy} className="grow">
          {t('agree')}
        </Button>
        <Button variant="ghost" size="lg" disabled={busy} onClick={onDecline}>
          {t('decline')}
        </Button>
      </div>
    </form>
  )
}

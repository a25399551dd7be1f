import { type ReactNode, useEffect, useRef } from 'react'
import SignaturePad from 'signature_pad'
import { type Point, SIGNATURE_BOX, toBox } from '@/lib/clients/consent/signature'

interface SignatureCanvasProps {
  label: string
  /** Pass a stable function, because a new one wipes the pad. */
  onChange(strokes: Point[][]): void
}

/** A pad to sign on. Give it a new `key` to clear it. */
export function SignatureCanvas({ label, onChange }: SignatureCanvasProps): ReactNode {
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

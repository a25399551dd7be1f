import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { simplify } from '@/lib/platform/text/fold'
import { personName } from '@/lib/platform/validation/fields'

/** Strokes are stored in this box, whatever the size of the screen that she signed on. */
export const SIGNATURE_BOX = { width: 1000, height: 450 }
const MAX_POINTS = 10_000
/** Less ink than this is a slip of the finger. */
const MIN_INK = 100

const point = z.tuple([z.int().min(0).max(SIGNATURE_BOX.width), z.int().min(0).max(SIGNATURE_BOX.height)])
export type Point = z.output<typeof point>

function lengthOf(stroke: Point[]): number {
  return stroke.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = stroke[index - 1] ?? [x, y]
    return sum + Math.hypot(x - lastX, y - lastY)
  }, 0)
}

export function hasEnoughInk(strokes: Point[][]): boolean {
  return strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0) >= MIN_INK
}

const strokes = z
  .array(z.array(point).min(1).max(MAX_POINTS))
  .max(500)
  .refine((all) => all.flat().length <= MAX_POINTS, phrase('signing.tooLong'))
  .refine(hasEnoughInk, phrase('signing.missing'))
  .meta({ description: `Lines of [x, y] in a box of ${SIGNATURE_BOX.width} by ${SIGNATURE_BOX.height}.` })

/**
 * Whether a name is written out, unlike a cross or initials. It takes a word of two different letters and no more,
 * because names such as Su and مي are that short, and some women have only one.
 */
function isWrittenOut(name: string): boolean {
  return (simplify(name).match(/\p{L}+/gu) ?? []).some((word) => new Set(word).size > 1)
}

const typedName = personName.refine(isWrittenOut, phrase('signing.nameMissing'))

export const signature = z.union([z.strictObject({ strokes }), z.strictObject({ typedName })])
/** A record is never altered, so it may hold a typed name that would be refused today. */
export const storedSignature = z.union([
  z.strictObject({ strokes }),
  z.strictObject({ typedName: personName }),
])
export type Signature = z.output<typeof signature>

/** Scales a point from a pad `padWidth` pixels wide into the box. A finger may leave the pad during a stroke. */
export function toBox({ x, y }: { x: number; y: number }, padWidth: number): Point {
  const fit = (value: number, limit: number): number =>
    Math.min(limit, Math.max(0, Math.round((value * SIGNATURE_BOX.width) / padWidth)))
  return [fit(x, SIGNATURE_BOX.width), fit(y, SIGNATURE_BOX.height)]
}

/** An SVG path that curves through the points' midpoints. A single point becomes a dot. */
export function strokePath(stroke: Point[]): string {
  const curves = stroke.map(([x, y], index) => {
    const [nextX, nextY] = stroke[index + 1] ?? [x, y]
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`
  })
  return `M${stroke[0]?.join(' ')}${curves.join('')}`
}

// Renders the SVG art as WebP. A phone paints an SVG on its main thread, but decodes WebP beside it.
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import sharp from 'sharp'
import widths from '../../lib/salon/images/art-widths.json' with { type: 'json' }
import { ROOT } from './run.mjs'

const ART = join(ROOT, 'public/art')
const RENDERED = join(ART, 'generated')

rmSync(RENDERED, { recursive: true, force: true })
const drawings = readdirSync(ART, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.svg'),
)
const renditions = drawings.flatMap((file) =>
  widths.map((width) => {
    const target = join(RENDERED, file.replace(/\.svg$/, `-${width}.webp`))
    mkdirSync(dirname(target), { recursive: true })
    return sharp(join(ART, file)).resize(width).webp({ quality: 86, smartSubsample: true }).toFile(target)
  }),
)
await Promise.all(renditions)

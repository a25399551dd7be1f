import sharp from 'sharp'

const inEach = (text) => ({ en: `${text} en`, ar: `${text} ar`, de: `${text} de`, tr: `${text} tr` })

export function sampleService(changes = {}) {
  return {
    slug: 'sample-massage',
    category: 'beauty',
    name: inEach('Sample massage'),
    description: inEach('A sample description'),
    duration: 45,
    price: 49.9,
    imageUrl: '/art/default.svg',
    ...changes,
  }
}

export function sampleCategory(changes = {}) {
  return { slug: 'nails', nameEn: 'Nails', nameAr: 'الأظافر', nameDe: 'Nägel', nameTr: 'Tırnak', ...changes }
}

/** A plain picture, as a sharp pipeline. */
export function samplePicture(width = 600, height = 400) {
  return sharp({ create: { width, height, channels: 3, background: '#b76e79' } })
}

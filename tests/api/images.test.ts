import sharp from 'sharp'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { sweepImages } from '@/lib/salon/images/server/sweep-images'
import { samplePicture } from '../support/catalog'
import { NOW } from '../support/owner'
import { expectInvalid } from '../support/replies'
import { changeSettings, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

function upload(bytes) {
  const form = new FormData()
  form.set('image', new File([bytes], 'photo.jpg', { type: 'image/jpeg' }))
  return admin.post('/api/admin/images', form, { 'accept-language': 'en' })
}

const served = async (url) => sharp((await visitor().get(url)).body).metadata()

it('a photo is turned upright, loses its metadata and is served in the width asked for', async () => {
  const photo = await samplePicture(1200, 600)
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 31/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  expect((await sharp(photo).metadata()).exif).toBeDefined()
  const { url } = (await upload(photo)).body

  const { format, width, height, exif } = await served(url)
  expect({ format, width, height, exif }).toEqual({ format: 'webp', width: 600, height: 1200 })
  for (const [asked, given] of [
    [1, 160],
    [161, 480],
    [1600, 600],
  ])
    expect((await served(`${url}?w=${asked}`)).width).toBe(given)
  expect((await visitor().get(url)).headers.get('cache-control')).toContain('immutable')
  expect((await visitor().get('/api/images/unknown')).status).toBe(404)
})

it('each accepted format is known by its content, in any shape', async () => {
  for (const format of ['png', 'gif', 'webp', 'avif'])
    expect((await upload(await samplePicture(20, 20).toFormat(format).toBuffer())).status).toBe(201)
  for (const [width, height] of [
    [1, 9000],
    [9000, 1],
  ])
    expect((await upload(await samplePicture(width, height).png().toBuffer())).status).toBe(201)
})

it('what is no picture, or too large a one, is refused and stores nothing', async () => {
  const png = await samplePicture().png().toBuffer()
  const notAnImage = 'Please upload an image file (JPEG, PNG, etc.)'
  for (const [bytes, message] of [
    ['just text', notAnImage],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', notAnImage],
    [png.subarray(0, 100), notAnImage],
    [Buffer.concat([png], 5 * 1024 * 1024 + 1), 'Please upload an image smaller than 5MB'],
    [
      await samplePicture(7100, 7100).jpeg({ optimiseCoding: false }).toBuffer(),
      'Please upload an image of at most 50 megapixels',
    ],
  ]) {
    const { status, body } = await upload(bytes)
    expect([status, body.fields]).toEqual([400, { image: message }])
  }
  expectInvalid(await admin.post('/api/admin/images', new FormData()), 'image')
  expect(await read.image.count()).toBe(0)
})

it('a picture is removed a day after its last use', async () => {
  const png = await samplePicture(200, 200).png().toBuffer()
  const urls = []
  while (urls.length < 6) urls.push((await upload(png)).body.url)
  const [imageUrl, imageLarge, ofCategory, ofUser, heroImageUrl, unused] = urls
  await admin.put('/api/admin/services/1', { imageUrl, imageLarge })
  await admin.put('/api/admin/service-groups/1', { imageUrl: ofCategory })
  await write((tx) => tx.user.updateMany({ data: { imageUrl: ofUser } }))
  await changeSettings({ heroImageUrl })

  async function goneAfter(hours) {
    await sweepImages(new Date(Date.parse(NOW) + hours * 3_600_000))
    const replies = await Promise.all(urls.map((url) => visitor().get(url)))
    return urls.filter((_, index) => replies[index].status === 404)
  }
  expect(await goneAfter(23)).toEqual([])
  expect(await goneAfter(25)).toEqual([unused])
  await admin.put('/api/admin/services/1', { imageLarge: null })
  expect(await goneAfter(48)).toEqual([unused])
  expect(await goneAfter(50)).toEqual([imageLarge, unused])
  expectInvalid(await admin.put('/api/admin/services/1', { imageLarge }), 'imageLarge')
})

it('a progressive picture is refused only where it would not fit in memory', async () => {
  const picture = (progressive) =>
    samplePicture(2600, 2400).jpeg({ progressive, chromaSubsampling: '4:4:4' }).toBuffer()
  const [progressive, plain] = [await picture(true), await picture(false)]
  const memory = jest.spyOn(process, 'constrainedMemory').mockReturnValue(1)
  const [refused, taken] = [await upload(progressive), await upload(plain)]
  memory.mockRestore()
  expect([refused.status, taken.status, (await upload(progressive)).status]).toEqual([400, 201, 201])
  expect(JSON.stringify(refused.body)).toContain('6 megapixels')
})

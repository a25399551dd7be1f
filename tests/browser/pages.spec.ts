import { randomUUID } from 'node:crypto'
import { runSql } from '../support/storage'
import { expect, expectAccessible, messages, PHONE, test } from './fixtures'

const LOCALES = ['de', 'en', 'ar', 'tr']
const SITE = 'https://salon.example'
const LASER = '/services/laser-hair-removal'

async function edit(salon, ...statements) {
  for (const sql of [...statements, `UPDATE "Salon" SET revision = '${randomUUID()}'`])
    await runSql(salon.env, sql)
}

/** The first HTML, as a crawler gets it. `body` has no scripts, which repeat every text. */
async function load(request, path, headers = {}) {
  const reply = await request.get(path, { headers, maxRedirects: 0 })
  const html = await reply.text()
  const [head, body = ''] = html.replace(/<script.*?<\/script>/gs, '').split('</head>')
  const data = [...html.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/gs)].map(([, json]) =>
    JSON.parse(json),
  )
  return { status: reply.status(), location: reply.headers().location, html, head, body, data }
}

test.describe('the first HTML', () => {
  test.use({ serverEnv: { PUBLIC_URL: SITE } })

  test('describes each page in its language, and answers unknown paths with a whole 404', async ({
    request,
  }) => {
    const descriptions = new Set()
    for (const locale of LOCALES) {
      const root = `<html lang="${locale}" dir="${locale === 'ar' ? 'rtl' : 'ltr'}"`
      for (const path of ['', '/services', LASER, '/prices', '/legal', '/privacy']) {
        const { status, head } = await load(
          request,
          `/${locale}${path}`,
          locale === 'tr' ? { 'user-agent': '' } : {},
        )
        expect(status).toBe(200)
        expect(head).toContain(root)
        expect(head).toMatch(/<title>[^<]*Almas/)
        expect(head).toContain(`<link rel="canonical" href="${SITE}/${locale}${path}"`)
        for (const other of LOCALES)
          expect(head).toContain(`hrefLang="${other}" href="${SITE}/${other}${path}"`)
        expect(head).toContain(`hrefLang="x-default" href="${SITE}${path}`)
        expect(head).toContain(`property="og:image" content="${SITE}/art/share.png"`)
        expect(head).toContain(`property="og:title" content="Almas · ${messages(locale, 'seo').tagline}"`)
        descriptions.add(/name="description" content="([^"]+)"/.exec(head)[1])
      }
      const { page, service } = messages(locale, 'missing')
      const unknown = {
        [`/${locale}/nothing/here`]: page,
        '/nothing': page,
        '/old/index.php': page,
        [`/${locale}/services/gone`]: service,
        '/services/gone.html': service,
      }
      for (const [path, { title }] of Object.entries(unknown)) {
        const { status, head, body } = await load(request, path, { 'accept-language': locale })
        expect(status, path).toBe(404)
        expect(head).toContain(root)
        expect(head).toContain(`<title>${title} · Almas`)
        expect(body).toMatch(new RegExp(`<header.*404.*${title}</h1>.*<footer`, 's'))
      }
    }
    expect(descriptions.size).toBe(24)
    expect((await load(request, '/art/services')).status).toBe(404)
    expect((await load(request, '/en/api-test')).head).toContain('name="robots" content="noindex"')
    expect((await load(request, '/robots.txt')).html).toContain(`Sitemap: ${SITE}/sitemap.xml`)
  })

  test('follows the catalogue and the settings from one request to the next', async ({ request, salon }) => {
    expect((await load(request, '/en/services')).body.match(/<article/g)).toHaveLength(16)
    expect((await load(request, '/sitemap.xml')).html.match(/<loc>/g)).toHaveLength(4 * (5 + 16))
    expect((await load(request, '/en/legal')).body.match(/Not yet provided/g)).toHaveLength(8)
    expect((await load(request, '/en/privacy')).body).not.toContain('Pictures from other servers')

    const name = 'Rose </script><b>'
    const settings = {
      name,
      legalName: 'Sample Ltd',
      street: 'Sample Street 1',
      phone: '+493023125001',
      email: 'salon@example.org',
      whatsapp: '',
    }
    await edit(
      salon,
      `UPDATE "Salon" SET settings = '${JSON.stringify(settings)}'`,
      `INSERT INTO "FormerSlug" (slug, "serviceId") SELECT slug, id FROM "Service" WHERE slug = 'laser-hair-removal'`,
      `UPDATE "Service" SET slug = 'laser', "priceMills" = 99_500, "longDescription" = '{}', benefits = '[]', includes = '[]', "imageLarge" = 'https://pictures.example/a.jpg' WHERE slug = 'laser-hair-removal'`,
      `UPDATE "Service" SET "isActive" = false WHERE slug = 'skin-tightening'`,
    )

    expect(await load(request, `/en${LASER}?from=flyer`)).toMatchObject({
      status: 308,
      location: '/en/services/laser?from=flyer',
    })
    expect((await load(request, '/en/services/skin-tightening')).status).toBe(404)
    const { html: sitemap } = await load(request, '/sitemap.xml')
    expect(sitemap).toContain(`<loc>${SITE}/ar/services/laser</loc>`)
    expect(sitemap).not.toMatch(/skin-tightening|laser-hair-removal|api-test/)

    const { body, data } = await load(request, '/en/services/laser')
    expect(body).toContain('src="https://pictures.example/a.jpg"')
    expect(body).not.toMatch(/About this treatment|Benefits|What is included|wa\.me/)
    expect(body.match(/<article/g)).toHaveLength(2)
    expect(data).toMatchObject([
      {
        '@type': 'BreadcrumbList',
        itemListElement: [{ name: 'Home' }, { name: 'Services' }, { position: 3 }],
      },
      { '@type': 'Service', offers: { price: '99.50', priceCurrency: 'EUR' } },
    ])
    expect((await load(request, '/en')).data).toMatchObject([
      { '@type': 'BeautySalon', name, telephone: settings.phone },
    ])
    expect((await load(request, '/en/prices')).body).toContain('€99.50')
    const legal = await load(request, '/en/legal')
    expect(legal.body).toContain('Sample Ltd')
    expect(legal.body).not.toContain('Not yet provided')
    expect((await load(request, '/en/privacy')).body).toContain('pictures.example')
  })
})

test('a guest searches the list, reads about a service and prints the prices', async ({ page }) => {
  await page.goto('/en/services')
  const rows = page.getByRole('article')
  await page.getByRole('searchbox').fill('zzz')
  await page.getByRole('button', { name: 'Show all services' }).click()
  await expect(rows).toHaveCount(16)
  await expectAccessible(page)
  await page.getByRole('searchbox').fill('GANZKOERPER')
  await expect(rows).toHaveCount(1)
  await rows.getByRole('link', { name: 'Full-Body Laser', exact: true }).click()

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Full-Body Laser')
  await expect(rows).toHaveCount(3)
  await expect(page.getByRole('heading', { name: 'Consultation first' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Inquire on WhatsApp' })).toHaveAttribute(
    'href',
    /wa\.me\/491713920000\?text=.*Full-Body/,
  )
  const slug = page.url().split('/').at(-1)
  await expect(page.getByRole('main').getByRole('link', { name: 'Book Now' }).first()).toHaveAttribute(
    'href',
    `/en#booking?service=${slug}`,
  )
  await expectAccessible(page)

  for (const locale of LOCALES) {
    await page.goto(`/${locale}/prices`)
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1')
    expect(pdf.match(/MediaBox \[.*?\]/g)).toEqual([expect.stringMatching(/0 0 59[45]\S* 84[12]/)])
  }
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the other pages are accessible, and failures offer a way on', async ({ page, context, salon }) => {
    for (const path of ['/ar/prices', '/tr/legal', '/de/privacy', '/nothing']) {
      await page.goto(path)
      await expectAccessible(page)
    }
    await page.getByRole('button', { name: /^Language/ }).click()
    await page.getByRole('link', { name: 'Deutsch' }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Seite nicht gefunden')

    await page.route('**/api/test', (route) => route.fulfill({ status: 503, json: {} }), { times: 1 })
    await page.goto('/en/api-test')
    await expect(page.getByText('API test failed with status: 503')).toBeVisible()
    await expect(page.getByRole('definition')).toHaveText([page.url(), new URL(salon.url).host, salon.url])
    await page.getByRole('button', { name: 'Run the test again' }).click()
    await expect(page.getByText('"success": true')).toBeVisible()
    await expectAccessible(page)

    // A tab of its own, since React reports the failure on the console.
    const tab = await context.newPage()
    const failure = messages('ar', 'failure')
    await runSql(salon.env, 'ALTER TABLE "Salon" RENAME TO "Away"')
    expect((await tab.goto(`/ar${LASER}`)).status()).toBe(500)
    await expect(tab.getByRole('heading')).toHaveText(failure.title)
    await expect(tab.locator('html')).toHaveAttribute('dir', 'rtl')
    await expectAccessible(tab)
    await runSql(salon.env, 'ALTER TABLE "Away" RENAME TO "Salon"')
    await tab.getByRole('button', { name: failure.retry }).click()
    await expect(tab.getByRole('article')).toHaveCount(3)
  })
})

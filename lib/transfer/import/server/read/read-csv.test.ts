import { unpack } from './grid'
import { readCsv } from './read-csv'

it('reads the same rows wherever the text is cut into pieces', async () => {
  const text = 'Name;Notiz\r\nليلى;"a\r\nb"\r\r\n\r\nAda;c\r'
  for (let cut = 0; cut <= text.length; cut++) {
    const lines = await readCsv([text.slice(0, cut), '', text.slice(cut)], (cells) => cells.length)
    expect(lines.map(unpack)).toEqual([
      { row: 1, width: 2, cells: ['Name', 'Notiz'] },
      { row: 2, width: 2, cells: ['ليلى', 'a\nb'] },
      { row: 4, width: 2, cells: ['Ada', 'c'] },
    ])
  }
})

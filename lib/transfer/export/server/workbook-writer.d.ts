declare module 'exceljs/lib/stream/xlsx/workbook-writer' {
  import type { stream } from 'exceljs'

  const WorkbookWriter: typeof stream.xlsx.WorkbookWriter
  export default WorkbookWriter
}

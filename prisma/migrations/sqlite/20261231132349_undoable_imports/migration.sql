-- CreateTable
CREATE TABLE "Import" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ImportedRecord" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "importId" INTEGER NOT NULL,
    "entity" TEXT NOT NULL,
    "recordId" INTEGER NOT NULL,
    "key" TEXT,
    "content" TEXT,
    "stamp" TEXT,
    "former" JSONB,
    CONSTRAINT "ImportedRecord_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "ImportedRecord_key_idx" ON "ImportedRecord"("key");

-- CreateIndex
CREATE INDEX "ImportedRecord_importId_entity_idx" ON "ImportedRecord"("importId", "entity");

-- CreateIndex
CREATE INDEX "ImportedRecord_recordId_entity_idx" ON "ImportedRecord"("recordId", "entity");


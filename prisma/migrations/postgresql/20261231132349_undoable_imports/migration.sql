-- CreateTable
CREATE TABLE "Import" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportedRecord" (
    "id" SERIAL NOT NULL,
    "importId" INTEGER NOT NULL,
    "entity" TEXT NOT NULL,
    "recordId" INTEGER NOT NULL,
    "key" TEXT,
    "content" TEXT,
    "stamp" TEXT,
    "former" JSONB,

    CONSTRAINT "ImportedRecord_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ImportedRecord_key_idx" ON "ImportedRecord"("key");

-- CreateIndex
CREATE INDEX "ImportedRecord_importId_entity_idx" ON "ImportedRecord"("importId", "entity");

-- CreateIndex
CREATE INDEX "ImportedRecord_recordId_entity_idx" ON "ImportedRecord"("recordId", "entity");

-- AddForeignKey
ALTER TABLE "ImportedRecord" ADD CONSTRAINT "ImportedRecord_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;


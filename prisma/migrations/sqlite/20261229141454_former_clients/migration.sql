-- DropIndex
DROP INDEX "Booking_searchText_status_idx";

-- CreateTable
CREATE TABLE "FormerClientId" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clientId" INTEGER NOT NULL,
    CONSTRAINT "FormerClientId_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "Salon" ADD COLUMN "foldVersion" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "FormerClientId_clientId_idx" ON "FormerClientId"("clientId");

-- CreateIndex
CREATE INDEX "Booking_searchText_status_clientId_idx" ON "Booking"("searchText", "status", "clientId");

-- CreateIndex
CREATE INDEX "ClientAlias_phone_idx" ON "ClientAlias"("phone");

-- CreateIndex
CREATE INDEX "ClientAlias_email_idx" ON "ClientAlias"("email");

-- Earlier merges are known only from the change log. A kept record may have been merged away in its turn.
WITH RECURSIVE "merge" ("id", "intoId") AS (
    SELECT CAST(substr("fields" -> 'mergedWith' ->> 'to', 2) AS INTEGER), "entityId"
    FROM "Change"
    WHERE "entity" = 'client' AND "fields" -> 'mergedWith' ->> 'to' IS NOT NULL
), "former" ("id", "clientId") AS (
    SELECT "merge"."id", "Client"."id" FROM "merge" JOIN "Client" ON "Client"."id" = "merge"."intoId"
    WHERE "Client"."erasedAt" IS NULL
    UNION
    SELECT "merge"."id", "former"."clientId" FROM "merge" JOIN "former" ON "former"."id" = "merge"."intoId"
)
INSERT INTO "FormerClientId" ("id", "clientId") SELECT "id", max("clientId") FROM "former" GROUP BY "id";

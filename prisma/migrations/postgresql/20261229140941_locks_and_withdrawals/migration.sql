-- AlterTable
ALTER TABLE "Consultation" ADD COLUMN     "withdrawnUpToId" INTEGER;

-- AlterTable
ALTER TABLE "SignIn" ADD COLUMN     "holderId" INTEGER,
ADD COLUMN     "lockId" TEXT,
ADD COLUMN     "task" JSONB;


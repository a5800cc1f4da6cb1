export { loadBackup, saveBackup } from "./backup.ts";
export { MAX_BACKUP_BYTES } from "./backup-text.ts";

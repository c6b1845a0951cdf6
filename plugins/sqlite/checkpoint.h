/* Moving the log into the file, never beside another process's write.
 *
 * Before 3.51.3, SQLite has its "WAL-reset bug": a checkpoint reads the log's header, another
 * connection's commit starts the log afresh, and the checkpoint then marks frames of the new log as
 * copied that never were. A later checkpoint skips them, and those commits are lost. Two Rookerys
 * on one store can meet that, since SQLite's own checkpoint follows a commit with no write lock.
 *
 * Only a writer starts the log afresh, so our checkpoints run while we hold the write lock. Asking
 * for SQLITE_CHECKPOINT_FULL would not do: when the lock is taken, it goes ahead without. The one
 * other checkpoint, as the last connection closes, locks the whole file. */
#ifndef SQLITE_STORE_CHECKPOINT_H
#define SQLITE_STORE_CHECKPOINT_H

#include <sqlite3.h>

/* Takes the place of SQLite's automatic checkpoints. */
void checkpoint_when_due(sqlite3 *database);

/* Does nothing while another connection writes: the next commit tries again. */
void checkpoint_now(sqlite3 *database);

#endif

#include "saving/library/changes.h"

#include <rookery/support/random.h>

#include <stdlib.h>

void library_forget(app *owner)
{
    free(owner->explored);
    owner->explored = NULL;
}

void library_changed(app *owner)
{
    library_forget(owner);
    owner->library_changes++;
}

uint64_t library_stamp(const app *owner)
{
    uint64_t edition = owner->connection ? owner->store->edition(owner->connection) : 0;
    return rk_mix(edition, owner->library_changes);
}

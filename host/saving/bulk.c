#include "saving/bulk.h"

bool bulk_begin(app *owner, rk_problem *problem)
{
    if (!app_connect(owner, problem))
        return false;
    owner->store->defer_sync(owner->connection);
    return true;
}

bool bulk_end(app *owner, bool done, rk_problem *problem)
{
    return owner->store->sync(owner->connection, done ? problem : NULL) && done;
}

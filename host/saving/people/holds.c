#include "saving/people/holds.h"

#include "saving/profile_values.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A value of no profile. */
#define ADDRESS "server/address"

typedef struct hold {
    hold_name name; /* first, so that a hold is its own key */
    uint32_t holders;
} hold;

static const hold_name server = {"server"};

hold_name hold_of(const char *kind, const char *id)
{
    hold_name name;
    snprintf(name.text, sizeof name.text, "%s/%s", kind, id);
    return name;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static hold *find(const app *owner, const hold_name *name)
{
    hold **found = tfind(name, &owner->holds, compare_names);
    return found ? *found : NULL;
}

static hold *add(app *owner, hold_name name)
{
    hold *fresh = malloc(sizeof *fresh);
    if (fresh)
        *fresh = (hold){name, 0};
    if (!fresh || !tsearch(fresh, &owner->holds, compare_names)) {
        free(fresh);
        return NULL;
    }
    return fresh;
}

static void drop(app *owner, hold *own)
{
    tdelete(own, &owner->holds, compare_names);
    free(own);
}

bool hold_claim(app *owner, hold_name name, bool *held)
{
    hold *own = *held || find(owner, &name) ? NULL : add(owner, name);
    if (own && (*held = owner->shared->claim(owner->connection, name.text)))
        own->holders = 1;
    else if (own)
        drop(owner, own);
    return *held;
}

bool hold_set(app *owner, hold_name name, bool *held, bool wanted)
{
    if (*held == wanted || !owner->connection)
        return false;
    hold *own = find(owner, &name);
    if (!own && !(own = add(owner, name)))
        return false;
    *held = wanted;
    own->holders += wanted ? 1U : -1U;
    if (own->holders == (wanted ? 1 : 0))
        owner->store->hold(owner->connection, name.text, wanted);
    if (own->holders == 0)
        drop(owner, own);
    return true;
}

bool hold_has_other(app *owner, hold_name name, bool held)
{
    const hold *own = find(owner, &name);
    return (own && own->holders > held) ||
           (owner->connection && owner->store->held_elsewhere(owner->connection, name.text));
}

/* A store that refuses the address still has the last one, which is most likely the same. */
void server_announce(app *owner, const char *address)
{
    rk_text known = {0};
    if (value_get(owner, "", ADDRESS, &known, NULL) && strcmp(rk_text_get(&known), address) != 0)
        owner->store->set_value(owner->connection, "", ADDRESS, address, NULL);
    rk_text_free(&known);
    hold_set(owner, server, &owner->serving, true);
}

void server_withdraw(app *owner)
{
    hold_set(owner, server, &owner->serving, false);
}

bool server_is_running(app *owner)
{
    return hold_has_other(owner, server, false);
}

void server_say_address(rk_text *address, app *owner)
{
    if (app_connect(owner, NULL) && server_is_running(owner))
        value_get(owner, "", ADDRESS, address, NULL);
}

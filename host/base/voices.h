/* The languages that the program speaks. It reads gettext's compiled catalogs itself, because
 * libintl needs an installed locale and knows one language to a process. */
#ifndef HOST_BASE_VOICES_H
#define HOST_BASE_VOICES_H

#include "json_values.h"

typedef struct catalog catalog;

typedef struct language {
    rk_voice voice;
    char code[16];
    catalog *catalogs;
    const struct language *wider; /* "pt" for "pt_BR": it has the texts that this one lacks */
    struct language *next;
} language;

typedef struct voices {
    language english; /* the head of the list */
} voices;

void voices_init(voices *self);
void voices_free(voices *self);

/* Loads FOLDER/LANGUAGE/DOMAIN.mo for every language and domain. Not while workers run. */
void voices_load(voices *self, const char *folder);

/* For "pt_BR", "pt-BR" or "pt_BR.UTF-8": the voice "pt_BR", or else "pt", or else NULL. */
const rk_voice *voices_find(const voices *self, const char *tag);

/* The voice that the locale variables ask for, and otherwise English. */
const rk_voice *voices_of_environment(const voices *self);

/* An object of the domain's translations, by their English. */
json_t *voice_catalog_json(const rk_voice *voice, const char *domain);

#endif

/* Builds one dictionary from its spec. */
#ifndef CATALOG_DICTIONARY_H
#define CATALOG_DICTIONARY_H

#include "ladder/catalog/catalog.h"

/* `dictionary` starts zeroed, and is to be freed whatever the outcome. */
bool dictionary_load(struct dictionary *dictionary, const struct dictionary_spec *spec,
                     const struct observer *observer, struct error *error);
void dictionary_free(struct dictionary *dictionary);

#endif

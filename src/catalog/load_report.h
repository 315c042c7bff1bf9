/* Tells people what a load made of their files. */
#ifndef CATALOG_LOAD_REPORT_H
#define CATALOG_LOAD_REPORT_H

#include "ladder/catalog/catalog.h"

struct account {
	const struct observer *observer;
	const struct recipe *recipe;
};

PRINTF_LIKE(3)
void account_remark(const struct account *account, enum remark kind, const char *format, ...);

void account_for_source(const struct account *account, enum list_role role,
                        const struct source *source, const struct list_report *report);

/* Describes why a source gave no words. */
void account_for_no_words(const struct recipe *recipe, const struct source *source,
                          const struct list_report *report, struct error *error);

#endif

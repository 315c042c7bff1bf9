/* Tells what a list or a mapping of a tree is for. */
#ifndef WORDLIST_FORMATS_TREE_CONTAINERS_H
#define WORDLIST_FORMATS_TREE_CONTAINERS_H

#include "tree.h"

struct tree {
	const struct document *document;
	const struct spelling *spelling;
	/* This mapping's keys are a script's names. It may be NULL. */
	const struct node *variables;
	/* `column` asks for these keys. It is NULL inside a wrapper's member that has one of
	 * them. */
	const char *asked;
};

static inline struct text tree_text(const struct tree *tree, const struct node *node)
{
	return document_text(tree->document, node);
}

static inline bool tree_has_word(const struct tree *tree, const struct node *node)
{
	return scan_is_word(tree->spelling, scan_trim(tree_text(tree, node)));
}

/* A survey counts a container's first items or values, by their kinds. */
struct survey {
	size_t count;
	size_t words; /* These are like "hot". */
	size_t containers;
	size_t pairs;    /* These are like ["hot", "heiß"]. */
	size_t mixed;    /* These are like ["hot", 900, "adj"]. */
	size_t groups;   /* These are under a key such as "3" or "h". */
	size_t mappings; /* Empty mappings are not counted. */
	size_t records;  /* These mappings share a key with the first. */
};

struct survey survey_take(const struct tree *tree, const struct node *container);

/* Matches {"hot": {"count": 9}, "dot": {"count": 4}}, but not {"en": {"hot": 9}, "de": {"heiß":
 * 4}}. */
bool survey_has_records(struct survey survey, const struct node *container);

/* Matches [["hot", 9], ["dot", 4]], but not [["hot", "dot", "dog"], ["cold", "warm"]]. */
bool survey_has_rows(struct survey survey);

/* Matches ["hot", "dot"], or a list of further containers; but not ["very warm", 900]. */
bool is_list_of_words(const struct tree *tree, const struct node *node);

/* Of the members of a wrapper, only those of the highest merit are read. An example stands beside
 * each. */
enum merit {
	NO_MERIT,      /* "version": 2 */
	SMALL_MAPPING, /* "meta": {"name": "mine"} */
	LIST,          /* "easy": ["hot"], or "words": {"hot": 9} */
	NAMED_RECORDS, /* "words": [{"word": "hot"}] */
	ASKED,         /* `column` names it. */
};

/* This says what a mapping is for. An example stands beside each kind. */
struct purpose {
	enum {
		MAPPING_OF_GROUPS, /* {"3": ["hot"], "4": ["cold"]} */
		MAPPING_OF_WORDS,  /* {"hot": 9, "dot": 4} */
		MAPPING_WRAPPER,   /* {"version": 2, "easy": ["hot"]} */
		MAPPING_IN_DOUBT,  /* {"hot": [], "dot": [], "cog": [], "words": ["sword"]} */
	} kind;
	/* A name or the code shows it to be a wrapper, whatever number is asked for. */
	bool is_sure;
	bool is_small; /* It is small enough to be a wrapper. */
	bool has_records;
	enum merit best;
};

struct purpose purpose_of(const struct tree *tree, const struct node *mapping,
                          struct survey survey);
enum merit merit_of_member(const struct tree *tree, const struct node *key, bool has_records);

#endif

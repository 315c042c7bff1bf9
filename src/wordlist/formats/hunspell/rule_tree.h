/* Finds the rules of a flag that fit a word, without trying each of what may be thousands.
 *
 * A flag's suffix rules form a tree by the word's last letters, and its prefix rules by the first.
 * With rules for the endings "", "y" and "[^aeiou]y", the root has matched the first, its child "y"
 * the second, and that one's child "r" the third, so "try" finds all three on its way down. A node
 * is made when a word first comes to it. */
#ifndef LADDER_WORDLIST_FORMATS_HUNSPELL_RULE_TREE_H
#define LADDER_WORDLIST_FORMATS_HUNSPELL_RULE_TREE_H

#include "affix_file.h"

/* A rule, with the bytes of its strip and its condition that are still to be matched. */
struct candidate {
	uint32_t rule;
	uint32_t strip_left, condition_left;
};

/* Both ranges are of candidates, by rising least_growth. */
struct rule_node {
	struct range matched, open;
	bool passes_flags; /* some rule of it does */
};

/* All the trees of a file. Node 0 has nothing. */
struct rule_trees {
	const struct affix_file *file;
	uint32_t *roots; /* by flag and kind */
	struct rule_node *nodes;
	size_t node_count, node_capacity;
	struct candidate *candidates;
	size_t candidate_count, candidate_capacity;
	struct word_set branches; /* a node and a character */
	struct id_list children;  /* by branch */
	int32_t least_prefix; /* the least growth, at most 0, of any prefix that a suffix allows */
	uint64_t work;        /* spent on making nodes */
};

/* Sorts the file's rules, and works out their least growth. Call rule_trees_free either way. */
bool rule_trees_plant(struct rule_trees *trees, struct affix_file *file);
void rule_trees_free(struct rule_trees *trees);

static inline uint32_t rule_trees_root(const struct rule_trees *trees, uint32_t flag,
                                       bool is_prefix)
{
	return trees->roots[2 * flag + is_prefix];
}

/* The least growth of a node's rules, or INT32_MAX if it has none. */
int32_t rule_trees_least(const struct rule_trees *trees, uint32_t node);

/* Takes a character off that end of the word, and goes to its child. False when out of memory. */
bool rule_trees_descend(struct rule_trees *trees, uint32_t *node, struct text *word,
                        bool is_prefix);

#endif

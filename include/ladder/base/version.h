/* This is the release's version, which is apart from the protocol's. */
#ifndef LADDER_BASE_VERSION_H
#define LADDER_BASE_VERSION_H

#define LADDERD_VERSION "3.2.0"

#endif

#ifndef LADDER_VERSION_H
#define LADDER_VERSION_H

#define LADDERD_VERSION "1.0.0"

#endif

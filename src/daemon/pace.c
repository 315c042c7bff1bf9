#include "pace.h"

#include <sys/param.h>
#include <unistd.h>

static const double stopped_silence = 2;
static const double prompt_bytes_a_second = 1e6;
/* This is above the silence, so that a client that has stopped is known before it counts as slow.
 */
static const double slow_lag = 3;
/* With no such bound, a client that speeds up would count as slow for long afterwards. */
static const double most_lag = 5;

void pace_look(struct pace *pace, double seconds, size_t unread)
{
	const double waited = unread > 0 ? seconds : 0;
	const double lag = pace->lag + waited - (double)pace->sent / prompt_bytes_a_second;
	const bool has_read = unread == 0 || unread < pace->unread || pace->sent > 0;
	pace->silence = has_read ? 0 : pace->silence + seconds;
	pace->lag = MIN(MAX(lag, 0), most_lag);
	pace->unread = unread;
	pace->sent = 0;
}

/* The smaller amount is about all that a client who is behind holds, so the default connections fit
 * in the default reply-memory. The larger streams half as fast again, and is for a client that has
 * just read more than a socket can buffer. */
size_t pace_output_bytes(const struct pace *pace)
{
	enum { KIB = 1024 };
	return pace->sent > 512 * KIB ? 128 * KIB : 32 * KIB;
}

/* Linux cuts pieces of a page and 32 KiB. One more second is to spare. */
double pace_large_piece_seconds(void)
{
	const int page = getpagesize();
	return (double)(page + MAX(page, 32768)) / PACE_SMALL_PIECE + 1;
}

double pace_stalled_for(const struct pace *pace, double stall_seconds)
{
	const double piece_seconds = pace->has_large_pieces ? pace_large_piece_seconds() : 0;
	return pace->silence - MAX(stall_seconds, piece_seconds);
}

double pace_stopped_for(const struct pace *pace)
{
	return pace_stalled_for(pace, stopped_silence);
}

double pace_slow_for(const struct pace *pace)
{
	return pace->lag - slow_lag;
}

/* Makes, locks and removes the file of our own socket. */
#include "listener.h"

#include "ladder/base/process.h"
#include "ladder/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static bool refuse(const struct socket_file *file, const char *cause, struct error *error)
{
	return error_at(error, 0, "cannot listen on %s: %s", file->path, cause);
}

/* Explains errno for a file that cannot be used. Another user's daemon may have left it. */
static bool refuse_leftover(const struct socket_file *file, const char *path, struct error *error)
{
	const int cause = errno;
	refuse(file, strerror(cause), error);
	if (cause == ENOENT)
		error_explain_unexpanded(error, path);
	if (lstat(path, &(struct stat){0}) == 0)
		error_append(error, "; if no ladderd is running there, remove %s", path);
	return false;
}

static void make_folder_for(char *path, mode_t mode)
{
	char *slash = strrchr(path, '/');

	*slash = '\0';
	/* The mode is set again, because the umask must not shut clients out. */
	if (mkdir(path, mode) == 0)
		chmod(path, mode);
	*slash = '/';
}

static bool check_form(const char *path, struct error *error)
{
	if (socket_path_is_address(path))
		return error_at(error, 0,
		                "cannot listen on \"%s\": this must be a file's path; to serve "
		                "TCP, have systemd or systemd-socket-activate pass the socket, as "
		                "under REPLICAS in ladderd(8)",
		                path);
	if (*path == '\0' || strlen(path) >= LADDER_PATH_SIZE)
		return error_at(error, 0,
		                "cannot listen on \"%s\": a socket's path has 1 to %d bytes", path,
		                LADDER_PATH_SIZE - 1);
	return true;
}

bool socket_file_check(const char *path, struct error *error)
{
	char folder[LADDER_PATH_SIZE];
	if (!check_form(path, error))
		return false;
	snprintf(folder, sizeof folder, "%.*s", (int)(basename(path) - path), path);
	/* Any other missing folder may be one that the service manager makes at the start. */
	if (!strpbrk(folder, "~$") || access(folder, F_OK) == 0)
		return true;
	(void)error_at(error, 0, "cannot listen on %s: %s", path, strerror(errno));
	error_explain_unexpanded(error, folder);
	return false;
}

static bool choose_path(struct socket_file *file, const char *path, struct error *error)
{
	if (path) {
		if (!check_form(path, error))
			return false;
		snprintf(file->path, sizeof file->path, "%s", path);
	} else if (geteuid() == 0) {
		snprintf(file->path, sizeof file->path, "%s", LADDER_SYSTEM_SOCKET);
		make_folder_for(file->path, 0755);
	} else {
		if (ladder_user_socket(file->path) == 0)
			make_folder_for(file->path, 0700);
		/* The folder is checked again, since someone else may have made it first. */
		if (ladder_user_socket(file->path) != 0)
			return refuse(file,
			              errno == EPERM ? "its folder is not private to this user"
			                             : strerror(errno),
			              error);
	}
	snprintf(file->lock_path, sizeof file->lock_path, "%s.lock", file->path);
	return true;
}

static bool is_at(const char *path, const struct stat *known)
{
	struct stat found;
	return lstat(path, &found) == 0 && found.st_dev == known->st_dev &&
	       found.st_ino == known->st_ino;
}

static void refuse_locked(const struct socket_file *file, int lock_fd, struct error *error)
{
	struct flock holder = {.l_type = F_WRLCK};
	refuse(file, "another ladderd is using it", error);
	if (fcntl(lock_fd, F_GETLK, &holder) == 0 && holder.l_pid > 0)
		error_append(error, " (pid %d)", holder.l_pid);
	if (access(file->path, F_OK) != 0)
		error_append(error, "; its socket was removed, and SIGHUP has it make another");
}

/* The lock keeps two daemons that start together from each finding the socket stale. */
static bool lock(struct socket_file *file, struct error *error)
{
	for (;;) {
		struct stat status;
		file->lock_fd =
			open(file->lock_path,
		             O_RDONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
		if (file->lock_fd < 0)
			return refuse_leftover(file, file->lock_path, error);
		if (fstat(file->lock_fd, &status) != 0 ||
		    flock(file->lock_fd, LOCK_EX | LOCK_NB) != 0) {
			if (errno == EWOULDBLOCK)
				refuse_locked(file, file->lock_fd, error);
			else
				refuse(file, strerror(errno), error);
			close(file->lock_fd);
			return false;
		}
		/* Only this other sort of lock can say who holds it. */
		fcntl(file->lock_fd, F_SETLK, &(struct flock){.l_type = F_RDLCK});
		if (is_at(file->lock_path, &status))
			return true;
		close(file->lock_fd); /* Its last holder removed it meanwhile. */
	}
}

static void unlock(const struct socket_file *file)
{
	struct stat status;
	if (fstat(file->lock_fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
	    is_at(file->lock_path, &status))
		unlink(file->lock_path);
	close(file->lock_fd);
}

static bool clear_stale_socket(const struct socket_file *file, const struct sockaddr_un *address,
                               struct error *error)
{
	struct stat status;
	if (lstat(file->path, &status) != 0)
		return true;
	if (!S_ISSOCK(status.st_mode))
		return refuse(file, "a file that is not a socket is in the way", error);
	const int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	if (probe < 0)
		return refuse(file, strerror(errno), error);
	const int result = connect(probe, (const struct sockaddr *)address, sizeof *address);
	const int cause = errno;
	close(probe);
	if (result == 0 || cause == EAGAIN)
		return refuse(file, "another program is listening there", error);
	if (cause == EACCES)
		return refuse_leftover(file, file->path, error);
	if (cause != ECONNREFUSED)
		return refuse(file, strerror(cause), error);
	if (unlink(file->path) != 0)
		return refuse_leftover(file, file->path, error);
	return true;
}

static int listen_at(struct socket_file *file, struct error *error)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	memcpy(address.sun_path, file->path, sizeof address.sun_path);
	if (!clear_stale_socket(file, &address, error))
		return -1;
	const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	const mode_t old_mask = umask(~file->mode & 0777);
	bool ok = fd >= 0;
	if (ok)
		ok = bind(fd, (const struct sockaddr *)&address, sizeof address) == 0;
	umask(old_mask);
	if (ok)
		ok = listen(fd, SOMAXCONN) == 0 && lstat(file->path, &file->bound) == 0;
	if (ok)
		return fd;
	refuse(file, strerror(errno), error);
	if (fd >= 0)
		close(fd);
	return -1;
}

int socket_file_open(struct socket_file *file, const char *path, mode_t mode, struct error *error)
{
	*file = (struct socket_file){.mode = mode, .is_default = !path};
	if (!choose_path(file, path, error))
		return -1;
	if (!lock(file, error))
		return -1;
	const int fd = listen_at(file, error);
	if (fd < 0)
		unlock(file);
	return fd;
}

bool socket_file_is_there(const struct socket_file *file)
{
	return is_at(file->path, &file->bound);
}

int socket_file_reopen(struct socket_file *file, struct error *error)
{
	struct stat status;
	if (fstat(file->lock_fd, &status) == 0 && is_at(file->lock_path, &status))
		return listen_at(file, error);
	struct socket_file fresh;
	const int fd =
		socket_file_open(&fresh, file->is_default ? NULL : file->path, file->mode, error);
	if (fd >= 0) {
		close(file->lock_fd);
		*file = fresh;
	}
	return fd;
}

void socket_file_remove(struct socket_file *file)
{
	if (socket_file_is_there(file))
		unlink(file->path);
	unlock(file);
}

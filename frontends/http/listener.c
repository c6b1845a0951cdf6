#include "listener.h"

#include "peer.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

/* Asks the socket, since port 0 becomes another. */
static bool add_url(rk_text *url, int listening, const char *host)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[NI_MAXSERV];
    if (getsockname(listening, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV))
        return false;
    rk_text_printf(url, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
    return true;
}

static int listen_at(const struct addrinfo *place, const char *host, const char *port, rk_text *url,
                     rk_problem *problem)
{
    int listening = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listening >= 0 &&
        setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listening, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(listening, SOMAXCONN) == 0 && add_url(url, listening, host))
        return listening;

    /* A port may come free and an address appear: no wrong setting, so a service tries again. */
    if (errno == EADDRINUSE)
        RK_FAIL(problem, "system_error",
                "Port {1} is in use. Choose another with --set http.port=NUMBER.", port);
    else
        RK_FAIL(problem, errno == EADDRNOTAVAIL ? "system_error" : "bad_config",
                "Cannot listen on {1}, port {2}: {3}.", host, port, strerror(errno));
    if (listening >= 0)
        close(listening);
    return -1;
}

int listener_open(guards *rules, const char *port, rk_text *url, rk_problem *problem)
{
    struct addrinfo wanted = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *place;
    int error = getaddrinfo(rules->host, port, &wanted, &place);
    if (error) {
        RK_FAIL(problem, "system_error", "Cannot listen on {1}, port {2}: {3}.", rules->host, port,
                gai_strerror(error));
        return -1;
    }
    rules->loopback = address_is_loopback(place->ai_addr);
    int listening =
        guards_check(rules, problem) ? listen_at(place, rules->host, port, url, problem) : -1;
    freeaddrinfo(place);
    return listening;
}

#include "peer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} endpoint;

bool address_is_loopback(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> 24 ==
               IN_LOOPBACKNET;
    const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
    return IN6_IS_ADDR_LOOPBACK(six) ||
           (IN6_IS_ADDR_V4MAPPED(six) && six->s6_addr[12] == IN_LOOPBACKNET);
}

static void write_endpoint(const endpoint *from, __be32 address[4], __be16 *port)
{
    if (from->any.sa_family == AF_INET) {
        address[0] = from->four.sin_addr.s_addr;
        *port = from->four.sin_port;
    } else {
        memcpy(address, &from->six.sin6_addr, sizeof from->six.sin6_addr);
        *port = from->six.sin6_port;
    }
}

/* The TCP socket that leads from `near` to `far`. The kernel has answered when send() returns. */
static bool find_socket(const endpoint *near, const endpoint *far, struct inet_diag_msg *found)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 wanted;
    } question = {
        {sizeof question, SOCK_DIAG_BY_FAMILY, .nlmsg_flags = NLM_F_REQUEST},
        {(__u8)near->any.sa_family, IPPROTO_TCP,
         .id.idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}},
    };
    write_endpoint(near, question.wanted.id.idiag_src, &question.wanted.id.idiag_sport);
    write_endpoint(far, question.wanted.id.idiag_dst, &question.wanted.id.idiag_dport);
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg socket;
    } answer = {0};
    int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    if (kernel < 0)
        return false;
    /* Once connected to the kernel, it takes nothing from another process. */
    struct sockaddr_nl address = {.nl_family = AF_NETLINK};
    bool answered = connect(kernel, (struct sockaddr *)&address, sizeof address) == 0 &&
                    send(kernel, &question, sizeof question, 0) == sizeof question &&
                    recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) == sizeof answer &&
                    answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY;
    close(kernel);
    *found = answer.socket;
    return answered;
}

static bool read_peer(int connected, endpoint *peer)
{
    return getpeername(connected, &peer->any, &(socklen_t){sizeof *peer}) == 0;
}

/* A socket that was closed is said to be root's, so only an established one counts. And ours must
 * still be connected afterwards, or the one found may be a later user of the same port. */
bool peer_is_own_user(int connected)
{
    endpoint own = {0};
    endpoint peer = {0};
    struct inet_diag_msg theirs;
    return getsockname(connected, &own.any, &(socklen_t){sizeof own}) == 0 &&
           read_peer(connected, &peer) && address_is_loopback(&peer.any) &&
           find_socket(&peer, &own, &theirs) && theirs.idiag_state == TCP_ESTABLISHED &&
           theirs.idiag_uid == geteuid() && read_peer(connected, &peer);
}

#include "sharing.h"

#include <rookery/support/words.h>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A bridge for containers or virtual machines leads to no phone. */
static bool leads_to_network(const struct ifaddrs *each)
{
    static const char *const bridges[] = {"docker", "br-",    "virbr", "lxc",
                                          "lxd",    "podman", "vmnet"};
    const unsigned wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
    bool leads = each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                 (each->ifa_flags & wanted) == wanted;
    for (size_t i = 0; leads && i < RK_COUNT(bridges); i++)
        leads = strncmp(each->ifa_name, bridges[i], strlen(bridges[i])) != 0;
    return leads;
}

void sharing_say_address(rk_text *address, const char *url)
{
    if (!strstr(url, "//0.0.0.0:") && !strstr(url, "//[::]:")) {
        rk_text_add(address, url);
        return;
    }
    char name[INET_ADDRSTRLEN] = "127.0.0.1";
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    const struct ifaddrs *each = all;
    while (each && !leads_to_network(each))
        each = each->ifa_next;
    if (each)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)(const void *)each->ifa_addr)->sin_addr,
                  name, sizeof name);
    freeifaddrs(all);
    rk_text_printf(address, "http://%s%s", name, strrchr(url, ':'));
}

/* White on black, whatever the terminal's own colours. */
static void add_code(rk_text *out, rk_host *host, const char *address)
{
    bool painted = isatty(STDOUT_FILENO);
    char *code = rk_people(host)->code_text(address);
    for (char *rest = code, *line; (line = strsep(&rest, "\n")) && *line;)
        rk_text_printf(out, painted ? "  \033[97;40m%s\033[0m\n" : "  %s\n", line);
    free(code);
}

/* The code holds no secret, since this screen may be seen by the whole room. */
void sharing_greet(rk_host *host, const char *address, const char *token)
{
    const rk_voice *voice = host->voice(host, NULL);
    char own[32];
    snprintf(own, sizeof own, "http://localhost%s", strrchr(address, ':'));
    rk_text out = {0};
    add_code(&out, host, address);
    RK_SAY_LINE(&out, voice,
                "Others on this network come in by the links and cards that you give them.");
    RK_SAY_LINE(&out, voice, "To invite a friend or run a class, open {1}", own);
    if (token) {
        RK_SAY_LINE(&out, voice,
                    "From another device of your own, use this link. Show it to nobody.");
        rk_text_printf(&out, "%s/#token=%s\n", address, token);
    }
    RK_SAY_LINE(&out, voice,
                "Nothing is encrypted, so use a network that you trust. Ctrl+C stops the server.");
    fputs(rk_text_get(&out), stdout);
    rk_text_free(&out);
}

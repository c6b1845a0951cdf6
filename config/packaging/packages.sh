# shellcheck shell=bash
# Installs the groups of debian-packages.txt. Sourced by ./run and .ci/run.

package_list=$(dirname "${BASH_SOURCE[0]}")/debian-packages.txt
other_packages=$(dirname "${BASH_SOURCE[0]}")/other-packages.txt

# packages_in GROUP...
packages_in() {
    local group packages
    while read -r group packages; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            echo "${packages// /$'\n'}"
        fi
    done <"$package_list"
}

# install_command GROUP...
# What a person would run to get these groups, with the package manager that is on the PATH.
install_command() {
    local manager verb
    for manager in "apt-get install" "dnf install" "pacman -S --needed" "zypper install" "apk add"; do
        read -r manager verb <<<"$manager"
        command -v "$manager" >/dev/null || continue
        echo "$manager $verb $(names_for "$manager" "$@")"
        return
    done
    echo "(as Debian names them) $(names_for apt-get "$@")"
}

# names_for MANAGER GROUP...
names_for() {
    if [[ $1 == apt-get ]]; then
        packages_in "${@:2}"
    else
        sed -n "s/^$1 *//p" "$other_packages" | package_list=/dev/stdin packages_in "${@:2}"
    fi | xargs
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Also the names that they provide: NodeSource's nodejs holds npm, and Debian's npm would remove it.
installed_packages() {
    dpkg-query --show --showformat='${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr , '\n' | awk 'NF { print $1 }'
}

# missing_packages GROUP...
missing_packages() {
    packages_in "$@" | grep -vxFf <(installed_packages)
}

apt_get() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    # Standard input is kept for the program: it may hold a game.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=120 "$@" </dev/null >&2
}

# install_packages GROUP...
# Does nothing where there is no apt: there, the build finds out what it lacks.
install_packages() {
    is_debian || return 0
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    apt_get update || true
    apt_get install --yes --no-install-recommends "${missing[@]}" && return
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 1
}

# shellcheck shell=bash
# Throwaway Debian systems. The caller sets $work, where they are kept, and $mirror.
: "${work:?}"

# The first Debian archive in this machine's apt configuration.
host_mirror() {
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# Makes $work/NAME a fresh minimal system of SUITE with one user, and sets $root to it.
fresh_root() {
    local name=$1 suite=$2
    local pristine="$work/pristine-$suite"
    if [ ! -d "$pristine" ]; then
        [ -n "${mirror:=$(host_mirror)}" ] || fail "apt knows no Debian mirror here; pass --mirror URL"
        echo "== A minimal $suite from $mirror"
        # In a mount namespace, so that an interrupted run leaves nothing mounted.
        rm -rf --one-file-system "$pristine.partial"
        unshare --mount debootstrap --variant=minbase --force-check-gpg "$suite" "$pristine.partial" "$mirror" \
            >"$pristine.log" 2>&1 || fail "debootstrap failed; see $pristine.log"
        mv "$pristine.partial" "$pristine"
    fi
    root="$work/$name"
    rm -rf --one-file-system "$root"
    cp -a "$pristine" "$root"
    cp -L /etc/hosts /etc/resolv.conf "$root/etc/"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
    as_root useradd --create-home --shell /bin/bash tester
    as_root apt-get update -qq
}

# Runs a command in $root. What it mounts or starts ends with it. chroot would not do: the kernel
# refuses the namespaces of replay's sandbox in one.
as_root() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount --pid --fork --kill-child env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root \
        LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} bash -ec '
        mount --bind "$0" "$0"
        cd "$0"
        mount -t proc proc proc
        mount -t tmpfs -o mode=755 dev dev
        for node in full null random tty urandom zero; do
            touch "dev/$node"
            mount --bind "/dev/$node" "dev/$node"
        done
        mkdir -m 1777 dev/pts dev/shm
        mount -t devpts -o newinstance,ptmxmode=666 pts dev/pts
        ln -s pts/ptmx /proc/self/fd dev/
        ln -s fd/0 dev/stdin && ln -s fd/1 dev/stdout && ln -s fd/2 dev/stderr
        pivot_root . .
        umount --lazy .
        cd /
        "$@"
        exit # Stays process 1 until here, to reap orphans.
    ' "$root" "$@"
}

as_tester() {
    as_root runuser -u tester -- env -C /home/tester "$@"
}

install_in_root() {
    as_root apt-get install -y -qq --no-install-recommends "$@" >>"$root/apt.log" 2>&1 ||
        fail "could not install $*; see $root/apt.log"
}

# The Debian packages that the scripts need, and a way to get them. Sourced by ./run and .ci/run.

# GCC 16 and CMake 4.4 are not among them, since Debian 12 has only older ones.
build_packages=(libc6-dev ninja-build libgl-dev libsdl2-dev libsimdjson-dev libsndfile1-dev libzstd-dev zlib1g-dev pkgconf
    qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins fonts-dejavu-core fonts-ipaexfont-gothic)
web_packages=(clang-22 lld-22 llvm-22 binaryen xz-utils wasi-libc libc++-22-dev-wasm32 libc++abi-22-dev-wasm32
    libclang-rt-22-dev-wasm32)
bench_packages=(chromium chipmunk-dev libbox2d-dev tiled xvfb xauth time)

need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2 && return 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

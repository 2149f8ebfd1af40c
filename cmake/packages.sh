# The Debian packages that the scripts need, and a way to get them. Sourced by ./run and .ci/run.

build_packages=(g++ cmake ninja-build libgl-dev libsdl2-dev libsimdjson-dev libsndfile1-dev libzstd-dev zlib1g-dev pkgconf
    qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins fonts-dejavu-core fonts-ipaexfont-gothic)
web_packages=(clang lld llvm binaryen xz-utils wasi-libc libc++-14-dev-wasm32 libc++abi-14-dev-wasm32 libclang-rt-14-dev-wasm32)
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

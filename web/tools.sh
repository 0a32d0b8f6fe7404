# shellcheck shell=bash
# Finds or installs what the browser's build needs. The other scripts in web/ source this file from the
# repository's root.

# Tools and builds that are slow to make are kept in Cargo's target folder.
cache=${CARGO_TARGET_DIR:-$PWD/target}
mkdir -p "$cache"
cache=$(cd "$cache" && pwd)
wasm=wasm32-unknown-unknown

# Prints the first argument as an error and the others as advice, and exits.
fail() {
    printf 'error: %s\n' "$1" >&2
    printf '%s\n' "${@:2}" >&2
    exit 1
}

# Sets `rust` to the folder of a toolchain that can build WebAssembly, or to nothing if the usual one can.
find_rust() {
    rust=
    command -v cargo >/dev/null || fail "the browser's build needs Rust" "Get it from https://rustup.rs"
    [[ -d $(rustc --print target-libdir --target $wasm) ]] && return
    # This is the oldest Rust for which conda-forge has the WebAssembly target.
    local version=1.96.0
    rust=$cache/web-tools/rust-$version/bin
    [[ -x $rust/cargo ]] && return
    # Without a network rustup can wait for a long time. macOS has no `timeout` to stop it.
    local limit=(env)
    ! command -v timeout >/dev/null || limit=(timeout 300)
    if command -v rustup >/dev/null && "${limit[@]}" rustup target add $wasm 2>/dev/null; then
        rust=
    elif command -v micromamba >/dev/null; then
        echo "rustup cannot add $wasm, so Rust $version is being installed from conda-forge" >&2
        micromamba create --quiet --yes --prefix "${rust%/bin}" -c conda-forge rust=$version rust-std-$wasm=$version >&2
    else
        fail "Rust lacks the target $wasm" "Run: rustup target add $wasm" "Or install micromamba, and run this again."
    fi
}

# Runs a Cargo command on the library for WebAssembly. The dependencies' source paths are remapped, so that the
# published page does not reveal the folders of the machine that built it.
wasm_cargo() {
    local home=${CARGO_HOME:-$HOME/.cargo} flags=
    for sources in "$home" "$home"/registry/src/*; do
        flags+="--remap-path-prefix=$sources=crates"$'\x1f'
    done
    PATH=${rust:+$rust:}$PATH CARGO_ENCODED_RUSTFLAGS=${flags%?} CARGO_TARGET_DIR=$cache/browser \
        cargo "$1" --locked --lib --target $wasm --profile web "${@:2}"
}

# Sets `bindgen` to a wasm-bindgen of exactly the version in Cargo.lock, and installs one if need be.
find_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' Cargo.lock)
    bindgen="wasm-bindgen"
    [[ $($bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
    bindgen=$cache/web-tools/wasm-bindgen-$version/bin/wasm-bindgen
    [[ -x $bindgen ]] && return
    echo "Installing wasm-bindgen $version" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
        --root "${bindgen%/bin/*}"
}

# Installs the npm packages if they are missing or out of date, and puts their programs on PATH.
find_packages() {
    if ! command -v npm >/dev/null || ! node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; then
        fail "the page's build needs Node.js 20 or later, with npm" "Get it from https://nodejs.org"
    fi
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        (cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel error >&2)
    fi
    PATH=$PWD/web/node_modules/.bin:$PATH
}

# Installs a program from Debian unless it is on PATH. A second argument names its package, if that has another name.
find_debian_program() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    command -v "$1" >/dev/null && return
    command -v apt-get >/dev/null || fail "this needs $1" "Install it, and run this again."
    echo "Installing $1" >&2
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${2:-$1}" >&2
}

# Exports CHROMIUM as the path of a Chromium browser, and installs one if need be. A value already set is kept.
find_chromium() {
    CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
    if [[ -z $CHROMIUM ]]; then
        find_debian_program chromium
        CHROMIUM=$(command -v chromium)
    fi
    export CHROMIUM
}

# Replaces this shell with the named script of web/scripts. Node 20 cannot run TypeScript, so it is compiled first.
run_script() {
    local built=web/node_modules/.cache/$1.mjs
    esbuild "web/scripts/$1.ts" --bundle --platform=node --format=esm --packages=external \
        --log-level=warning --outfile="$built"
    exec node "$built" "${@:2}"
}

# shellcheck shell=bash
# Finds or installs what the browser's build needs. The scripts beside it source this, in the project's folder.

# What is slow to make lies beside Cargo's own cache.
cache=${CARGO_TARGET_DIR:-$PWD/target}
mkdir -p "$cache"
cache=$(cd "$cache" && pwd)
wasm=wasm32-unknown-unknown

lacks() {
    printf 'error: %s\n' "$1" >&2
    printf '%s\n' "${@:2}" >&2
    exit 1
}

# Sets `rust` to the folder of a toolchain that can build WebAssembly, or to nothing if the usual one can.
find_rust() {
    rust=
    command -v cargo >/dev/null || lacks "the browser's build needs Rust" "Get it from https://rustup.rs"
    [[ -d $(rustc --print target-libdir --target $wasm) ]] && return
    # The first that conda-forge has that target for.
    local version=1.96.0
    rust=$cache/web-tools/rust-$version/bin
    [[ -x $rust/cargo ]] && return
    if command -v rustup >/dev/null && timeout 300 rustup target add $wasm 2>/dev/null; then
        rust=
    elif command -v micromamba >/dev/null; then
        echo "rustup cannot add $wasm, so Rust $version is being installed from conda-forge" >&2
        micromamba create --quiet --yes --prefix "${rust%/bin}" -c conda-forge rust=$version rust-std-$wasm=$version >&2
    else
        lacks "Rust lacks the target $wasm" "Run: rustup target add $wasm" "Or install micromamba, and run this again."
    fi
}

# Cargo, for the library as the browser has it. The page should not tell where it was built.
wasm_cargo() {
    local home=${CARGO_HOME:-$HOME/.cargo} flags=
    for sources in "$home" "$home"/registry/src/*; do
        flags+="--remap-path-prefix=$sources=crates"$'\x1f'
    done
    PATH=${rust:+$rust:}$PATH CARGO_ENCODED_RUSTFLAGS=${flags%?} CARGO_TARGET_DIR=$cache/browser \
        cargo "$1" --locked --lib --target $wasm --profile web "${@:2}"
}

# Sets `bindgen` to the wasm-bindgen of the very version that the lock file has.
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

find_packages() {
    if ! command -v npm >/dev/null || ! node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; then
        lacks "the page's build needs Node.js 20 or later, with npm" "Get it from https://nodejs.org"
    fi
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        (cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel error >&2)
    fi
    PATH=$PWD/web/node_modules/.bin:$PATH
}

# A Debian package that has a program of the same name.
find_debian_program() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    command -v "$1" >/dev/null && return
    command -v apt-get >/dev/null || lacks "this needs $1" "Install it, and run this again."
    echo "Installing $1" >&2
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$1" >&2
}

# Sets CHROMIUM to its path, unless that is set.
find_chromium() {
    CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
    if [[ -z $CHROMIUM ]]; then
        find_debian_program chromium
        CHROMIUM=$(command -v chromium)
    fi
    export CHROMIUM
}

# Ends by running one of web/scripts. Node 20 does not read TypeScript.
run_script() {
    local built=web/node_modules/.cache/$1.mjs
    esbuild "web/scripts/$1.ts" --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile="$built"
    exec node "$built" "${@:2}"
}

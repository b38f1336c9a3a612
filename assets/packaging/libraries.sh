# shellcheck shell=bash
# Builds the game's libraries for $target (web or windows) from Debian's source packages.
#
# Each library is installed in a folder of its own in the cache. The folder's name holds a hash of
# the recipe, the source's version, the compiler and the libraries beneath, so a library is built
# again only when one of those changes, and every checkout shares it.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tiptoe-build
packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# By the names of their source packages, each after those that it needs.
LIBRARIES=(glib2.0 libsdl2 zlib libzstd jansson freetype harfbuzz libsdl2-image libsdl2-ttf)
declare -A NEEDS=([freetype]=zlib [harfbuzz]=freetype [libsdl2-image]=libsdl2
    [libsdl2-ttf]="libsdl2 freetype harfbuzz")
declare -A library_folder

case ${target:?} in
web)
    cc=emcc cxx=em++ ar=emar cflags=(-Os)
    toolchain=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake
    export NODE_PATH=/usr/share/nodejs # emcc's own modules, which only Debian's node would find
    ;;
windows)
    cc=x86_64-w64-mingw32-gcc cxx=x86_64-w64-mingw32-g++ ar=x86_64-w64-mingw32-ar
    cflags=(-O2 -ffunction-sections -fdata-sections)
    toolchain=$packaging/windows/toolchain.cmake
    ;;
esac

# A recipe runs in the unpacked source. It installs in $prefix, and finds what it needs in $roots.
prefix='' roots=''

with_cmake() {
    cmake -G Ninja -S . -B _build --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="${cflags[*]} -DNDEBUG" -DCMAKE_FIND_ROOT_PATH="$roots" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@"
    ninja -C _build -j "$(nproc)" install
}

# describe PACKAGE LIBRARY [PACKAGE NEEDED...] writes the file that pkg-config reads.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Requires: ${*:3}" \
        "Libs: -L\"$prefix/lib\" -l$2" "Cflags: -I\"$prefix/include\"" >"$prefix/lib/pkgconfig/$1.pc"
}

# archive LIBRARY HEADER... installs the objects that were just compiled.
archive() {
    "$ar" rcs "$prefix/lib/lib$1.a" ./*.o
    cp "${@:2}" "$prefix/include"
}

# Only GLib's core, without translations or regular expressions. On Windows it is a DLL, which its
# licence lets the player replace.
recipe_glib2.0() {
    sed -i -E -e "/^subdir\('(gobject|gthread|gmodule|gio|fuzzing|tools|po|docs\/reference)'\)/d" \
        -e "/^ +subdir\('po'\)/d" -e '/^(subproject|gvdb_dep|libffi_dep)\b/d' \
        -e "s/dependency\('threads'\)/[]/" \
        -e "s/dependency\('libpcre2-8'.*|subproject\('proxy-libintl'.*/declare_dependency()/" \
        -e "s/cc.get_id\(\) == 'gcc' and (not cc.compiles\(atomicdefine)/\1/" meson.build
    sed -i -e "/'gregex.c'/d" -e '/^# On Windows, glib needs a spawn helper/,$d' glib/meson.build
    local options=(--default-library shared)
    if [ "$target" = web ]; then
        options=(--default-library static)
        # WebAssembly traps on a call through a pointer to a function of another type.
        sed -i -E 's/g_s?list_foreach \(list, \(GFunc\) free_func, NULL\);/\
            { __typeof__ (list) l; for (l = list; l; l = l->next) free_func (l->data); }/' \
            glib/glist.c glib/gslist.c
    else
        cp "$packaging/windows/libintl.h" glib
    fi
    meson setup _build --cross-file "$packaging/$target/meson.ini" --prefix "$prefix" --libdir lib \
        --buildtype minsize --wrap-mode nodownload -D{debug,tests,xattr}=false -Dwarning_level=0 \
        -D{nls,selinux,libmount,libelf,glib_debug}=disabled "${options[@]}"
    ninja -C _build -j "$(nproc)" install
    tar --exclude ./_build --exclude ./.pc --transform 's/^\./glib/S' -czf "$prefix/source.tar.gz" .
}

recipe_libsdl2() {
    with_cmake -DSDL_STATIC=ON -DSDL_{SHARED,TEST,VULKAN,RENDER_D3D12}=OFF
}

# Its own build always makes a DLL, from files that Debian leaves out.
recipe_zlib() {
    "$cc" "${cflags[@]}" -c {adler32,compress,crc32,deflate,inffast,inflate,inftrees}.c \
        {trees,uncompr,zutil}.c
    archive z zlib.h zconf.h
    describe zlib z
}

# Only the decoder.
recipe_libzstd() {
    "$cc" "${cflags[@]}" -DZSTD_DISABLE_ASM -c lib/{common,decompress}/*.c
    archive zstd lib/zstd.h lib/zstd_errors.h
    describe libzstd zstd
}

recipe_jansson() {
    with_cmake -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
}

# Only for TrueType and OpenType fonts.
recipe_freetype() {
    sed -i -E '/ (t1|t1cid|pfr|t42|winfnt|pcf|bdf)_driver_class| ft_(sdf|bitmap_sdf|svg)_renderer/d' \
        include/freetype/config/ftmodule.h
    with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

recipe_harfbuzz() {
    # shellcheck disable=SC2046 # one word a flag
    "$cxx" -Os -fno-{exceptions,rtti,threadsafe-statics} -DHB_TINY -DHAVE_FREETYPE \
        $(pkg-config --cflags freetype2) -c src/harfbuzz.cc
    archive harfbuzz src/hb*.h
    describe harfbuzz harfbuzz freetype2
}

recipe_libsdl2-image() {
    with_cmake -DSDL2IMAGE_{SAMPLES,TESTS,VENDORED,DEPS_SHARED}=OFF -DSDL2IMAGE_BACKEND_STB=ON \
        -DSDL2IMAGE_{AVIF,JXL,TIF,WEBP,LBM,PCX,PNM,QOI,SVG,XCF,XPM,XV}=OFF
    cp SDL_image.h "$prefix/include"
    describe SDL2_image SDL2_image sdl2
}

recipe_libsdl2-ttf() {
    # shellcheck disable=SC2046 # one word a flag
    "$cc" "${cflags[@]}" -DTTF_USE_HARFBUZZ=1 -DTTF_USE_SDF=0 $(pkg-config --cflags sdl2 harfbuzz) \
        -c SDL_ttf.c
    archive SDL2_ttf SDL_ttf.h
    describe SDL2_ttf SDL2_ttf sdl2 harfbuzz
}

# apt, on a private list of source packages, so that the system's own lists stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$cache/$target/apt/parts" \
        -o Dir::State::lists="$cache/$target/apt/lists" -o Dir::Cache="$cache/$target/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_source_packages() {
    local parts=$cache/$target/apt/parts list
    rm -rf "$parts"
    mkdir -p "$parts" "$cache/$target/apt/lists/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ -f "$list" ] || continue
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$parts/${list##*/}"
    done
    source_apt update || true # without a network, the last list and the cache may still do
}

# Points pkg-config and $roots at the named libraries, and at no others.
use_libraries() {
    local name
    export PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=''
    roots=''
    for name in "$@"; do
        PKG_CONFIG_LIBDIR+=${library_folder[$name]}/lib/pkgconfig:
        roots+="${library_folder[$name]};"
    done
}

library_key() {
    local name=$1 needed
    source_apt source --print-uris "$name" | awk '$2 ~ /\.dsc$/ { print $2 }' | grep . || {
        echo "apt knows no source package called $name. Is there a network?" >&2
        return 2
    }
    "$cc" --version | sed -n 1p
    declare -f "recipe_$name" with_cmake describe archive
    echo "${cflags[*]}"
    grep -hv '^#' "$toolchain" "$packaging/$target/meson.ini"
    for needed in ${NEEDS[$name]:-}; do echo "${library_folder[$needed]}"; done
}

build_library() {
    local name=$1 work=$cache/$target/work
    rm -rf "$work" "$prefix"
    mkdir -p "$work" "$prefix"/{include,lib/pkgconfig}
    cd "$work" || return
    source_apt source --download-only "$name"
    dpkg-source --no-check -x ./*.dsc source
    cd source || return
    cp debian/copyright "$prefix/copyright"
    dpkg-parsechangelog -S Version >"$prefix/version"
    "recipe_$name"
    rm -rf "$work"
    touch "$prefix/done"
}

# Leaves the libraries in use. Runs side by side take turns, and one that was cut short is redone.
need_libraries() {
    local name key lock built=()
    mkdir -p "$cache/$target"
    exec {lock}>"$cache/$target/lock"
    flock "$lock"
    list_source_packages
    use_libraries
    for name in "${LIBRARIES[@]}"; do
        key=$(library_key "$name" | sha256sum)
        prefix=$cache/$target/$name-${key:0:12}
        if [ ! -e "$prefix/done" ]; then
            echo "Building $name for $target, once..." >&2
            build_library "$name" >"$prefix.log" 2>&1 {lock}>&- &
            wait $! || {
                tail -n 30 "$prefix.log" >&2
                echo "$name did not build. All of its output is in $prefix.log" >&2
                return 2
            }
        fi
        library_folder[$name]=$prefix
        built+=("$name")
        use_libraries "${built[@]}"
    done
    exec {lock}>&-
}

# shellcheck shell=bash disable=SC2034
# Shared by the scripts here and by CI: installing packages and building. Everything it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian and Ubuntu packages. PACKAGE:COMMAND is satisfied by that command, wherever it came from.
build_packages=(g++:c++ cmake:cmake ninja-build:ninja pkg-config:pkg-config libcairo2-dev libpango1.0-dev libqpdf-dev
  libboost-program-options-dev libyaml-cpp-dev libfmt-dev nlohmann-json3-dev libtbb-dev zlib1g-dev
  libharfbuzz-dev libpng-dev libglib2.0-dev libcsv-dev libzip-dev libpugixml-dev libmd4c-dev libzint-dev
  libmd4c-html0-dev libjpeg-dev libexif-dev liblcms2-dev libcpp-httplib-dev libdeflate-dev tzdata)
test_packages=(catch2 python3:python3 poppler-utils:pdftotext ghostscript:gs zbar-tools:zbarimg
  nodejs:node npm:npm ca-certificates chromium:chromium firefox-esr:firefox fontconfig:fc-match fonts-noto-core
  fonts-wqy-microhei)

say() { printf '%s\n' "$*" >&2; }

has_package() {
  if [[ $1 == *:* ]]; then
    command -v "${1#*:}" >/dev/null
  else
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
  fi
}

uses_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

list_what_to_install() {
  say "cagepress needs a C++20 compiler, CMake 3.22, Ninja, pkg-config, and the development files of Cairo, Pango,"
  say "libpng, qpdf 11, Boost.Program_options, yaml-cpp, fmt, nlohmann-json, libcsv, libzip, pugixml, md4c, zint,"
  say "libjpeg-turbo, libexif, lcms2, cpp-httplib, oneTBB, libdeflate and zlib."
  say "The tests also need Catch2, Python 3, Poppler's tools, Ghostscript, ZBar, Node.js with npm, Chromium and Firefox,"
  say "and Noto's fonts, with one for Chinese and Korean."
  say "  macOS:  brew install cmake ninja pkgconf cairo pango qpdf boost yaml-cpp fmt nlohmann-json libcsv" \
    "libzip pugixml md4c zint jpeg-turbo libexif little-cms2 cpp-httplib tbb libdeflate catch2"
  say "  Fedora: dnf install gcc-c++ cmake ninja-build" \
    "{cairo,pango,qpdf,boost,yaml-cpp,fmt,json,libcsv,libzip,pugixml,tbb,zlib,catch}-devel" \
    "{md4c,zint,libjpeg-turbo,libexif,lcms2,cpp-httplib,libdeflate}-devel"
}

# Installs those of the given packages that are missing. Other systems are told what to install if the build fails.
install_missing() {
  uses_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    has_package "$package" || missing+=("${package%:*}")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing. As root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo)
  fi
  say "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 || say "Could not refresh the package lists; trying with the old ones."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" \
    >&2 </dev/null
}

# configure FOLDER [CMAKE OPTION]...
configure() {
  local folder=$1 log generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  if ! log=$(cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" 2>&1); then
    say "$log"
    uses_apt || list_what_to_install
    exit 2
  fi
}

# compile FOLDER [TARGET]...   Silent when there is nothing to do.
compile() {
  local folder=$1 cores
  shift
  cores=$(getconf _NPROCESSORS_ONLN)
  cmake --build "$folder" --parallel "$cores" --target "${@:-all}" </dev/null | sed -u '/no work to do/d; /Re-checking globbed/d' >&2
}

# The browser tests' packages, which also hold the player's linter and type checker.
install_node_packages() {
  local folder=$root/tests/browser
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] && return 0
  if ! command -v npm >/dev/null; then
    list_what_to_install
    exit 2
  fi
  say "Installing the browser tests' npm packages in tests/browser/node_modules"
  (cd "$folder" && npm ci --no-audit --no-fund --loglevel=error) >&2
}

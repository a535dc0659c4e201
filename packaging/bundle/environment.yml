# What packaging/bundle.sh builds with. The sysroot sets the oldest glibc that the bundle runs on.
channels:
  - conda-forge
dependencies:
  - sysroot_linux-64 2.28.*
  - clangxx_linux-64
  - cmake
  - ninja
  - patchelf
  - pkgconf
  - python 3.12.*
  - pip
  - cli11
  - font-ttf-noto
  - freetype
  - icu
  - libarchive * lgpl_*
  - libcurl
  - libpq
  - libsqlite
  - nlohmann_json
  - qt6-main 6.12.*
  - simdjson
  - zlib

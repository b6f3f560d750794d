# Everything that builds and tests benchlens, from conda-forge. See docs/install.md.
name: benchlens
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - qt6-main
  - qt6-charts
  - sel(linux): libgl-devel
  - simdjson
  - yaml
  - yaml-cpp
  - nlohmann_json
  - libarchive
  - libboost-devel
  - fast_float
  - python >=3.11
  - git
  - cmark-gfm
